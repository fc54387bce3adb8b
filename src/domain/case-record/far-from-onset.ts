import type { Reader } from '../core/store';
import { daysBetween } from '../time/calendar';
import { caseRecord } from './case';

/** Ten months, because last year's 28 December is less than a year before an onset on the 20th. */
export const FARTHEST_DAYS = 305;

export interface Linked {
  caseId: string | null;
  date: string | null;
}

/** The message for a specimen or course whose year must be mistyped. A pair that was stored before is not judged. */
export async function longBeforeOnset(
  { caseId, date }: Linked,
  before: Linked | undefined,
  store: Reader,
): Promise<string | false> {
  if (!caseId || !date || (caseId === before?.caseId && date === before.date)) return false;
  const infection = await store.get(caseRecord, caseId);
  return (
    infection !== undefined &&
    daysBetween(date, infection.onsetDate) > FARTHEST_DAYS &&
    'Check the year: this is over ten months before the onset of its case'
  );
}
