import type { ImportKind } from '../../domain/imports/kind';
import type { ImportOptions } from '../../domain/imports/options';
import { readFile } from '../../domain/imports/read-file';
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
): Promise<ImportReport> {
  const { database, nature } = destination;
  const host = { thisYear: new Date().getFullYear(), readWorkbook: readWorkbookApart };
  const file = await readFile(kind, bytes, options, host);

  const drafter = await database.read(async (sql) => {
    const store = new SqlStore(sql);
    const reference = await readReference(store);
    const { facility, note } = defaultFacility(destination, reference.facilities, file, options.facility);
    if (note) file.notes.push(note);
    const placesKnown = nature !== 'made-up';
    return kind.start({ reference, fields: file.fields, facilityId: facility?.id, placesKnown }, store);
  });
  return saveRows(file, drafter, shortTransactions(database, nature === 'folder'));
}
