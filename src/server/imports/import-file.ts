import { Answers } from '../../domain/imports/corrections/answers';
import { Pairing } from '../../domain/imports/corrections/pairing';
import type { ImportKind } from '../../domain/imports/kind';
import { readFile } from '../../domain/imports/reading/read-file';
import type { ReadFile } from '../../domain/imports/reading/read-rows';
import { readOwnWords } from '../../domain/imports/reading/value-reader';
import type { ImportReport } from '../../domain/imports/report';
import { readDescriber } from '../../domain/imports/saving/describe-changes';
import type { Effects } from '../../domain/imports/saving/effects';
import { rejectedRows } from '../../domain/imports/saving/rejected-rows';
import { RowSaver } from '../../domain/imports/saving/row-saver';
import { saveRows } from '../../domain/imports/saving/save-rows';
import { readReference } from '../../domain/reference/reference';
import type { ImportOptions } from '../../domain/spreadsheets/options';
import { seenIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import { defaultFacility } from './default-facility';
import type { Destination } from './destination';
import { readWorkbookInWorker } from './read-workbook-in-worker';
import { shortTransactions } from './short-transactions';

interface Onlookers {
  onColumns?: (headers: string[], columns: ReadonlyMap<string, number>) => void;
  effects?: Effects;
}

/** The whole file is read before the first write, so one that cannot be read changes nothing. */
export async function importFile(
  kind: ImportKind,
  bytes: Uint8Array,
  options: ImportOptions,
  destination: Destination,
  { onColumns, effects }: Onlookers = {},
): Promise<ImportReport & { rejectedCsv: () => string }> {
  const { database, nature, user } = destination;
  const reference = await database.read((sql) => readReference(seenIn(sql, user)));
  const createPeople = Boolean(options.createPeople);
  // A row about someone who is here already goes to their facility.
  const isNeeded = createPeople || !('clientType' in kind.fields) || options.facility !== undefined;
  const facilityFor = (read: ReadFile): ReturnType<typeof defaultFacility> =>
    isNeeded ? defaultFacility(destination, reference.facilities, read, options.facility) : {};
  const host = {
    thisYear: new Date().getFullYear(),
    readWorkbook: readWorkbookInWorker,
    onColumns,
    check: facilityFor,
  };
  const ownWords = await database.read((sql) => readOwnWords(new SqlStore(sql), kind));
  const file = await readFile(kind, bytes, options, { ...host, ownWords });

  const { facility, note } = facilityFor(file);
  if (note) file.notes.push(note);
  const placesKnown = nature !== 'made-up';
  const context = { reference, fields: file.fields, facilityId: facility?.id, placesKnown, createPeople };
  const [drafter, describer] = await database.read(async (sql) => {
    const store = seenIn(sql, user);
    return [await kind.start(context, store, file.rows), await readDescriber(kind, store)] as const;
  });
  const [answers, pairing] = [new Answers(options), new Pairing(file.rows.length)];
  const saver = new RowSaver({ kind, answers, pairing, describer, onSaved: effects?.add });
  const report = await saveRows(file, drafter, shortTransactions(destination), saver);
  return { ...report, rejectedCsv: () => rejectedRows(file.table, report) };
}
