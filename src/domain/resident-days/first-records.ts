import type { QueryContext } from '../core/query';
import { indexValue } from '../core/record';
import { recordsAboutPeople, undeleted } from '../people/about-person';
import { addDays, later } from '../time/calendar';
import type { Denominators } from './denominators';

/** A quiet month or two does not mean that history is missing. */
const DAYS_OF_HINDSIGHT = 92;

/** By facility, the date of its first case or treatment from before it went live, among those near `from`. */
export async function firstRecords(
  { places }: Denominators,
  from: string,
  { store, catalogue }: QueryContext,
): Promise<Map<number, string>> {
  const wentLive = new Map(places.map((place) => [place.facilityId, place.wentLive]));
  const dates = { from: addDays(from, -DAYS_OF_HINDSIGHT), to: [...wentLive.values()].reduce(later, '') };
  const first = new Map<number, string>();
  for (const type of recordsAboutPeople(catalogue)) {
    const index = type.datesHistoryBy;
    if (!index) continue;
    for (const record of undeleted(await store.find(type, index, dates))) {
      const [id, date = ''] = [record.facilityId, indexValue(record, index)];
      if (date < (first.get(id) ?? wentLive.get(id) ?? '')) first.set(id, date);
    }
  }
  return first;
}
