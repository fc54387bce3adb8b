import { caseRecord } from '../case-record/case';
import type { QueryContext } from '../core/query';
import { undeleted } from '../people/about-person';
import { addDays, later } from '../time/calendar';
import { treatmentRecord } from '../treatments/treatment';
import type { Denominators } from './denominators';

/** A quiet month or two does not mean that history is missing. */
const DAYS_OF_HINDSIGHT = 92;

/** By facility, the date of its first case or treatment from before it went live, among those near `from`. */
export async function firstRecords(
  { places }: Denominators,
  from: string,
  { store }: QueryContext,
): Promise<Map<number, string>> {
  const wentLive = new Map(places.map((place) => [place.facilityId, place.wentLive]));
  const dates = { from: addDays(from, -DAYS_OF_HINDSIGHT), to: [...wentLive.values()].reduce(later, '') };
  const events = [
    ...undeleted(await store.find(caseRecord, 'onsetDate', dates)).map(
      (each) => [each.facilityId, each.onsetDate] as const,
    ),
    ...undeleted(await store.find(treatmentRecord, 'startDate', dates)).map(
      (each) => [each.facilityId, each.startDate] as const,
    ),
  ];
  const first = new Map<number, string>();
  for (const [id, date] of events) if (date < (first.get(id) ?? wentLive.get(id) ?? '')) first.set(id, date);
  return first;
}
