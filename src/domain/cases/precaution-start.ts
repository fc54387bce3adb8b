import { dateIn } from '../time/calendar';
import { instantAt } from '../time/wall-time';

/** When the precautions of a new case begin, unless someone says otherwise: now, or at the onset if that was an earlier day. */
export function precautionStart(onset: { date: string; time: string }, now: string, timeZone: string): string {
  return onset.date < dateIn(now, timeZone) ? instantAt(onset.date, onset.time || '00:00', timeZone) : now;
}
