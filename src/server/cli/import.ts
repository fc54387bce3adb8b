import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { ImportError } from '../../domain/imports/import-error';
import { importKinds } from '../../domain/imports/kinds';
import { DATE_ORDERS, DATE_SYSTEMS, type ImportOptions } from '../../domain/imports/options';
import { DEFAULT_DATA_FOLDER } from '../data-folder';
import { openDestination } from '../imports/destination';
import { importFile } from '../imports/import-file';
import { loadFile } from '../imports/load-file';
import { reportAsJson, reportAsText, withHint } from '../imports/print-report';
import { UsageError } from './usage-error';

/** The report calls the facility `facId`, as the API does, so that name works here too. */
const fieldNamed = (name: string): string => (name === 'facId' ? 'facility' : name);

function byField(flag: string, pairs: string[] = []): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, field, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
      if (field === undefined || value === undefined) throw new UsageError(`${flag} takes field=…, not "${pair}".`);
      return [fieldNamed(field.trim()), value.trim()];
    }),
  );
}

function oneOf<Choice extends string>(flag: string, choices: readonly Choice[], text?: string): Choice | undefined {
  const choice = choices.find((each) => each === text?.toLowerCase());
  if (text !== undefined && !choice) throw new UsageError(`${flag} takes ${choices.join(' or ')}.`);
  return choice;
}

async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      data: { type: 'string', default: DEFAULT_DATA_FOLDER },
      facility: { type: 'string' },
      map: { type: 'string', multiple: true },
      set: { type: 'string', multiple: true },
      sheet: { type: 'string' },
      encoding: { type: 'string' },
      'date-order': { type: 'string' },
      'date-system': { type: 'string' },
      'dry-run': { type: 'boolean', default: false },
      json: { type: 'boolean', default: false },
    },
  });
  const [kindName = '', path, ...extra] = positionals;
  if (path === undefined || extra.length > 0) {
    throw new UsageError('Name a kind and one file, such as: wardlight import residents roster.csv');
  }
  const kind = importKinds.get(kindName);
  if (!kind)
    throw new UsageError(`There is no kind "${kindName}". Choose from: ${[...importKinds.keys()].join(', ')}.`);
  const { facility, sheet, encoding, 'dry-run': dryRun } = values;
  const options: ImportOptions = {
    facility,
    sheet,
    encoding,
    map: byField('--map', values.map),
    set: byField('--set', values.set),
    dateOrder: oneOf('--date-order', DATE_ORDERS, values['date-order']),
    dateSystem: oneOf('--date-system', DATE_SYSTEMS, values['date-system']),
  };

  const bytes = await loadFile(path);
  const destination = await openDestination(values.data, kind, dryRun);
  const report = await importFile(kind, bytes, options, destination).finally(() => destination.database.close());
  await pipeline((values.json ? reportAsJson : reportAsText)(report, dryRun), process.stdout, { end: false });
}

export async function importCommand(args: string[]): Promise<void> {
  try {
    await run(args);
  } catch (error) {
    throw error instanceof ImportError ? new UsageError(withHint(error)) : error;
  }
}
