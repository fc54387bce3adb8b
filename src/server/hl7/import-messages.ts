import { sharedReads } from '../../domain/all-import-kinds';
import { immunizationRecord } from '../../domain/immunizations/immunization';
import { listFacilities, matchFacility } from '../../domain/imports/match-facility';
import type { ImportReport } from '../../domain/imports/report';
import { reportOf, type Result } from '../../domain/imports/saving/save-rows';
import { labReportRecord } from '../../domain/lab-reports/lab-report';
import { wordingRecord } from '../../domain/lab-reports/wordings';
import { facilityRecord } from '../../domain/places/places';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { SqlStore } from '../database/sql-store';
import type { Destination } from '../imports/destination';
import { messagesIn } from './messages-in';
import { receive } from './receive';

/** What messages read besides settings, places and lists, which a dry run must copy. */
export const FEED_RECORDS = [...sharedReads, immunizationRecord, labReportRecord, wordingRecord];

/** In its report, a row's `line` is the number of its message. */
export async function importMessages(
  bytes: Uint8Array,
  wanted: string | undefined,
  { database, user, isDemo }: Destination,
): Promise<ImportReport> {
  const messages = messagesIn(bytes);
  if (messages.length === 0) throw new ImportError('The file holds no HL7 v2 message. Each begins with MSH.');
  const facilities = await database.read((sql) => new SqlStore(sql).all(facilityRecord));
  const facility = wanted === undefined ? facilities.find(() => isDemo) : matchFacility(facilities, wanted);
  if (wanted !== undefined && !facility)
    throw new ImportError(`No one facility is called "${wanted}". ${listFacilities(facilities)}`);

  const [results, notes]: [Result[], ImportReport['notes']] = [[], []];
  for (const [at, message] of messages.entries()) {
    const arrival = { user, now: new Date().toISOString(), facilityId: facility?.id, fromFile: true };
    const receipt = await receive(database, message, arrival);
    if (receipt.results.length === 0)
      notes.push({ line: at + 1, message: 'The message holds no microbiology result.' });
    results.push(...receipt.results.map((result) => ({ ...result, line: at + 1 })));
  }
  return reportOf({ columns: {}, ignoredColumns: [], notes }, results);
}
