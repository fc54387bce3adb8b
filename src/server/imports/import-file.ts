import type { ImportKind } from '../../domain/imports/kind';
import type { ImportOptions } from '../../domain/imports/options';
import { readFile } from '../../domain/imports/read-file';
import { rejectedRows } from '../../domain/imports/rejected-rows';
import type { ImportReport } from '../../domain/imports/report';
import { saveRows } from '../../domain/imports/save-rows';
import { readReference } from '../../domain/organization/reference';
import { SqlStore } from '../database/sql-store';
import { defaultFacility } from './default-facility';
import type { Destination } from './destination';
import { readWorkbookApart } from './read-workbook-apart';
import { shortTransactions } from './short-transactions';

/** The whole file is read before the first write, so one that cannot be read changes nothing. */
export async function importFile(
  kind: ImportKind,
  bytes: Uint8Array,
  options: ImportOptions,
  destination: Destination,
  onColumns?: (headers: string[], columns: ReadonlyMap<string, number>) => void,
): Promise<ImportReport & { rejectedCsv: () => string }> {
  const { database, nature } = destination;
  const host = { thisYear: new Date().getFullYear(), readWorkbook: readWorkbookApart, onColumns };
  const file = await readFile(kind, bytes, options, host);

  const drafter = await database.read(async (sql) => {
    const store = new SqlStore(sql);
    const reference = await readReference(store);
    const createPeople = Boolean(options.createPeople);
    // A row about someone who is here already goes to their facility.
    const isNeeded = createPeople || !('clientType' in kind.fields) || options.facility !== undefined;
    const { facility, note } = isNeeded
      ? defaultFacility(destination, reference.facilities, file, options.facility)
      : {};
    if (note) file.notes.push(note);
    const placesKnown = nature !== 'made-up';
    return kind.start(
      { reference, fields: file.fields, facilityId: facility?.id, placesKnown, createPeople },
      store,
      file.rows,
    );
  });
  const report = await saveRows(file, drafter, shortTransactions(destination));
  return { ...report, rejectedCsv: () => rejectedRows(file.table, report) };
}
