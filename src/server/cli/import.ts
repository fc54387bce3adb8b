import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { InvalidArgumentError } from 'commander';
import { importKinds, readsOf } from '../../domain/all-import-kinds';
import { found } from '../../domain/core/store';
import { whoseKept } from '../../domain/imports/import-calls';
import type { ImportReport } from '../../domain/imports/report';
import { DATE_ORDERS, DATE_SYSTEMS, type ImportOptions } from '../../domain/spreadsheets/options';
import { FEED_RECORDS, importMessages } from '../hl7/import-messages';
import { openDestination, type Destination } from '../imports/destination';
import { importFile } from '../imports/import-file';
import { beginLog, endLog } from '../imports/import-log';
import { loadFile } from '../imports/load-file';
import { reportAsJson, reportAsText } from '../imports/print-report';
import { undoImport } from '../imports/undo';
import { UsageError } from '../system/usage-error';
import { subcommand, type InFolder } from './subcommand';

function addField(pair: string, fields: Record<string, string> = {}): Record<string, string> {
  const [, field, value = ''] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!field) throw new InvalidArgumentError('Give a field, then = and its header or value.');
  return { ...fields, [field.trim()]: value.trim() };
}

function addMeaning(triple: string, values: ImportOptions['values'] = {}): ImportOptions['values'] {
  const [, field, from = '', to = ''] = /^([^:]+):(.*)=(.*)$/s.exec(triple) ?? [];
  if (!field) throw new InvalidArgumentError('Give field:From=To.');
  return { ...values, [field]: { ...values[field], [from.trim()]: to } };
}

function addLines(text: string, lines: ImportOptions['takeFile'] = []): ImportOptions['takeFile'] {
  const parts = text.split(',').map((part) => part.trim());
  if (lines === 'all' || parts.includes('all')) return 'all';
  if (parts.some((part) => !/^\d+$/.test(part))) throw new InvalidArgumentError('Give lines, such as 3,7, or all.');
  return [...lines, ...parts.map(Number)];
}

const oneOf = (choices: readonly string[]) => (text: string) => {
  if (!choices.includes(text.toLowerCase())) throw new InvalidArgumentError(`Give ${choices.join(' or ')}.`);
  return text.toLowerCase();
};

function readYear(text: string): number {
  if (!/^\d{4}$/.test(text)) throw new InvalidArgumentError('Give a year, such as 2026.');
  return Number(text);
}

type Flags = InFolder &
  ImportOptions & { value?: ImportOptions['values']; rejected?: string; dryRun?: true; json?: true };

async function importTable(
  kind: string,
  file: { path: string; bytes: Uint8Array; rejected: string | undefined },
  options: ImportOptions,
  destination: Destination,
): Promise<ImportReport & { importId?: string }> {
  const { database, user, nature } = destination;
  const log = { kind, file_name: basename(file.path), username: user.username, created: new Date().toISOString() };
  const importId = nature === 'folder' ? await database.write((sql) => beginLog(sql, log)) : undefined;
  const onProgress = (done: number): Promise<void> => {
    if (process.stderr.isTTY) process.stderr.write(done < 1 ? `${Math.floor(done * 100)}%\r` : '    \r');
    return Promise.resolve();
  };
  const { rejectedCsv, ...report } = await importFile(found(importKinds.get(kind)), file.bytes, options, {
    ...destination,
    importId,
    onProgress,
  });
  if (importId) await database.write((sql) => endLog(sql, importId, user.username, report));
  if (file.rejected) await writeFile(file.rejected, rejectedCsv(), { mode: 0o600 });
  return { importId, ...report };
}

async function runImport(kindName: string, path: string, flags: Flags): Promise<void> {
  const { data, value, rejected, dryRun = false, json, ...options } = flags;
  const kind = importKinds.get(kindName);
  if (!kind && kindName !== 'hl7')
    throw new UsageError(`There is no kind "${kindName}". Choose from: ${[...importKinds.keys()].join(', ')}, hl7.`);
  const bytes = await loadFile(path);
  const destination = await openDestination(data, kind ? readsOf(kind) : FEED_RECORDS, dryRun);
  const importing = kind
    ? importTable(kindName, { path, bytes, rejected }, { ...options, values: value }, destination)
    : importMessages(bytes, options.facility, destination);
  const report = await importing.finally(() => destination.database.close());
  await pipeline((json ? reportAsJson : reportAsText)(report, dryRun), process.stdout, { end: false });
}

async function undo(id: string, { data }: InFolder): Promise<void> {
  const { database, user } = await openDestination(data, [], false);
  try {
    if (!(await database.read((sql) => sql.selectFrom('imports').select('id').where('id', '=', id).executeTakeFirst())))
      throw new UsageError(`There is no import ${id}.`);
    const { undone, ...left } = await undoImport(database, { id, user, now: new Date().toISOString() });
    console.log(`${undone} records undone. ${left.kept} kept, because they have been changed or built on since.`);
    if (left.kept > 0) console.log(`Kept: ${whoseKept(left)}.`);
  } finally {
    await database.close();
  }
}

export const importCommand = subcommand('import', 'import a spreadsheet, or HL7 messages')
  .arguments('<KIND> <FILE>')
  .option('--facility <NAME>', 'for rows that name none')
  .option('--map <field=Header>', 'the column that holds a field', addField)
  .option('--set <field=Value>', 'a value for every row', addField)
  .option('--value <field:From=To>', 'what a value in the file means', addMeaning)
  .option('--create-people', 'add the people whom no record matches')
  .option('--dry-run', 'save nothing')
  .option('--json', 'report as JSON')
  .option('--rejected <FILE>', 'where to write the rejected rows')
  .option('--sheet <NAME>', 'the sheet of a workbook')
  .option('--year <YEAR>', 'for dates that have none', readYear)
  .option('--date-order <ORDER>', DATE_ORDERS.join(' or '), oneOf(DATE_ORDERS))
  .option('--date-system <YEAR>', DATE_SYSTEMS.join(' or '), oneOf(DATE_SYSTEMS))
  .option('--encoding <NAME>', 'of a text file')
  .option('--take-file <LINES>', "where the file's values win", addLines)
  .option('--keep-here <LINES>', 'where the values here win', addLines)
  .option('--same-record <LINES>', 'that correct the record like them', addLines)
  .option('--new-record <LINES>', 'that are new records', addLines)
  .action(runImport);

export const undoCommand = subcommand('undo-import', 'undo an import').argument('<ID>').action(undo);
