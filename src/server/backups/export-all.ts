import { appendFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Papa from 'papaparse';
import { z } from 'zod';
import { recordTypes } from '../../domain/catalogue';
import { stampsSchema } from '../../domain/core/record';
import { audit } from '../database/audit';
import { pagesOf, type AnyRow } from '../database/copy';
import type { Database } from '../database/database';
import { tableOf } from '../database/record-tables';
import type { Sql } from '../database/tables';
import { closeToOthers, makePrivateFolder, PRIVATE_FILE } from '../system/private-files';
import { UsageError } from '../system/usage-error';

type Row = Record<string, unknown>;

const extensions: Record<string, string | undefined> = {
  'image/jpeg': 'jpg',
  'image/png': 'png',
  'image/webp': 'webp',
  'application/pdf': 'pdf',
};

const recordIn = ({ body }: AnyRow): Row => JSON.parse(String(body)) as Row;

async function writeTable(
  sql: Sql,
  table: string,
  path: string,
  columns: string[],
  read: (row: AnyRow) => Row,
): Promise<void> {
  const csv = (rows: unknown[][]): string => `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
  const cell = (value: unknown): unknown =>
    typeof value === 'object' && value !== null ? JSON.stringify(value) : value;
  await writeFile(`${path}.csv`, `\ufeff${csv([columns])}`, PRIVATE_FILE);
  await writeFile(`${path}.ndjson`, '', PRIVATE_FILE);
  for await (const page of pagesOf(sql, table)) {
    const rows = page.map(read);
    await appendFile(`${path}.ndjson`, rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
    await appendFile(`${path}.csv`, csv(rows.map((row) => columns.map((column) => cell(row[column])))));
  }
}

/** Everything but secrets, from one moment: each kind of record as JSON lines, CSV and a JSON Schema, and every file. */
export async function exportAll(database: Database, folder: string): Promise<void> {
  await makePrivateFolder(folder);
  if ((await readdir(folder)).length > 0) throw new UsageError(`${folder} is not empty. Name a new folder.`);
  await closeToOthers(folder);
  await makePrivateFolder(join(folder, 'files'));
  await database.read(async (sql) => {
    for (const type of recordTypes.values()) {
      const schema = z.toJSONSchema(type.schema, { io: 'input', unrepresentable: 'any' });
      const properties = { ...schema.properties, ...z.toJSONSchema(stampsSchema).properties };
      const path = join(folder, type.kind);
      await writeFile(`${path}.schema.json`, JSON.stringify({ ...schema, properties }, null, 2), PRIVATE_FILE);
      await writeTable(sql, tableOf(type), path, Object.keys(properties), recordIn);
    }
    const others = {
      accounts: 'username id first_name last_name email roles facility_ids active',
      alert_choices: 'username choices changed',
      audit: 'id at entered_at username action kind record_id person_id facility_id detail before after',
      held_entries: 'number username command input entered_at received_at decision',
      hl7_messages: 'number type received state reason body',
    };
    const isJson = /^(roles|facility_ids|before|after|input|choices)$/;
    for (const [table, names] of Object.entries(others)) {
      const columns = names.split(' ');
      await writeTable(sql, table, join(folder, table), columns, (row) =>
        Object.fromEntries(
          columns.map((name) => [name, isJson.test(name) && row[name] ? JSON.parse(row[name] as string) : row[name]]),
        ),
      );
    }
    for await (const page of pagesOf(sql, 'files'))
      for (const { hash, type, bytes } of page) {
        const name = `${String(hash)}.${extensions[String(type)] ?? 'bin'}`;
        await writeFile(join(folder, 'files', name), bytes as Uint8Array, PRIVATE_FILE);
      }
  });
  const event = { username: 'command-line', action: 'report.export', detail: 'Everything' };
  await database.write((sql) => audit(sql, { ...event, at: new Date().toISOString() }));
}
