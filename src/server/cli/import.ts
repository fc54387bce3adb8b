import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { importKinds, readsOf } from '../../domain/all-import-kinds';
import { found } from '../../domain/core/store';
import { whoseKept } from '../../domain/imports/import-calls';
import type { ImportReport } from '../../domain/imports/report';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { DATE_ORDERS, DATE_SYSTEMS, type ImportOptions } from '../../domain/spreadsheets/options';
import { DEFAULT_DATA_FOLDER } from '../database/data-folder';
import { FEED_RECORDS, importMessages } from '../hl7/import-messages';
import { openDestination, type Destination } from '../imports/destination';
import { importFile } from '../imports/import-file';
import { beginLog, endLog } from '../imports/import-log';
import { loadFile } from '../imports/load-file';
import { reportAsJson, reportAsText, withHint } from '../imports/print-report';
import { undoImport } from '../imports/undo';
import { UsageError } from '../system/usage-error';

function byField(flag: string, pairs: string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, field, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (field === undefined || value === undefined) throw new UsageError(`${flag} takes field=…, not "${pair}".`);
      return [field.trim(), value.trim()];
    }),
  );
}

function meanings(triples: string[] = []): ImportOptions['values'] {
  const values = new Map<string, Record<string, string>>();
  for (const triple of triples) {
    const [, field, from = '', to = ''] = /^([^:]+):(.*)=(.*)$/s.exec(triple) ?? [];
    if (!field) throw new UsageError(`--value takes field:From=To, not "${triple}".`);
    values.set(field, { ...values.get(field), [from.trim()]: to });
  }
  return Object.fromEntries(values);
}

function oneOf<Choice extends string>(flag: string, choices: readonly Choice[], text?: string): Choice | undefined {
  const choice = choices.find((each) => each === text?.toLowerCase());
  if (text !== undefined && !choice) throw new UsageError(`${flag} takes ${choices.join(' or ')}.`);
  return choice;
}

function lines(flag: string, texts: string[] | undefined): ImportOptions['takeFile'] {
  const parts = texts?.flatMap((text) => text.split(',')).map((part) => part.trim());
  if (parts?.includes('all')) return 'all';
  if (parts?.some((part) => !/^\d+$/.test(part))) throw new UsageError(`${flag} takes lines, such as 3,7, or all.`);
  return parts?.map(Number);
}

const flags = {
  data: { type: 'string', default: DEFAULT_DATA_FOLDER },
  facility: { type: 'string' },
  map: { type: 'string', multiple: true },
  set: { type: 'string', multiple: true },
  value: { type: 'string', multiple: true },
  sheet: { type: 'string' },
  encoding: { type: 'string' },
  year: { type: 'string' },
  rejected: { type: 'string' },
  'date-order': { type: 'string' },
  'date-system': { type: 'string' },
  'create-people': { type: 'boolean', default: false },
  'take-file': { type: 'string', multiple: true },
  'keep-here': { type: 'string', multiple: true },
  'same-record': { type: 'string', multiple: true },
  'new-record': { type: 'string', multiple: true },
  'dry-run': { type: 'boolean', default: false },
  json: { type: 'boolean', default: false },
} as const;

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

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: flags });
  const [kindName = '', path, ...extra] = positionals;
  if (path === undefined || extra.length > 0) {
    throw new UsageError('Name a kind and one file, such as: wardlight import residents roster.csv');
  }
  const kind = importKinds.get(kindName);
  if (!kind && kindName !== 'hl7')
    throw new UsageError(`There is no kind "${kindName}". Choose from: ${[...importKinds.keys()].join(', ')}, hl7.`);
  const { facility, sheet, encoding, year, rejected, 'dry-run': dryRun } = values;
  if (year !== undefined && !/^\d{4}$/.test(year)) throw new UsageError('--year takes a year, such as 2026.');
  const options: ImportOptions = {
    facility,
    sheet,
    encoding,
    year: year ? Number(year) : undefined,
    createPeople: values['create-people'],
    map: byField('--map', values.map),
    set: byField('--set', values.set),
    values: meanings(values.value),
    dateOrder: oneOf('--date-order', DATE_ORDERS, values['date-order']),
    dateSystem: oneOf('--date-system', DATE_SYSTEMS, values['date-system']),
    takeFile: lines('--take-file', values['take-file']),
    keepHere: lines('--keep-here', values['keep-here']),
    sameRecord: lines('--same-record', values['same-record']),
    newRecord: lines('--new-record', values['new-record']),
  };

  const bytes = await loadFile(path);
  const destination = await openDestination(values.data, kind ? readsOf(kind) : FEED_RECORDS, dryRun);
  const importing = kind
    ? importTable(kindName, { path, bytes, rejected }, options, destination)
    : importMessages(bytes, facility, destination);
  const report = await importing.finally(() => destination.database.close());
  await pipeline((values.json ? reportAsJson : reportAsText)(report, dryRun), process.stdout, { end: false });
}

function explained(error: unknown): never {
  throw error instanceof ImportError ? new UsageError(withHint(error)) : error;
}

export const importCommand = (args: string[]): Promise<void> => run(args).catch(explained);

export async function undoImportCommand(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options: { data: flags.data } });
  const [id] = positionals;
  if (!id) throw new UsageError('Usage: wardlight undo-import ID [--data DIR]');
  const { database, user } = await openDestination(values.data, [], false).catch(explained);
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
