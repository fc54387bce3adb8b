import { z } from 'zod';
import { calendarDate, listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { defineQuery } from '../core/query';
import { undeleted } from '../people/about-person';
import { personRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { isAmong } from '../text/matching';
import { addDays, dateIn, earlier, later, nextPeriod, periodsBetween } from '../time/calendar';
import { holdsDay, stayRecord, staySchema, type StayFields } from './stay';
import { nightsIn } from './whereabouts';

const places = z.object({ facilityIds: anyOf(listId).optional(), unitIds: anyOf(listId).optional() });

const isAt = (filter: z.infer<typeof places>) => (stay: StayFields) =>
  isAmong(filter.facilityIds, stay.facilityId) && isAmong(filter.unitIds, stay.unitId);

export const residentDays = defineQuery({
  name: 'census.residentDays',
  summary: 'Resident days from dated stays, by unit and month. Days on leave and days after today do not count',
  right: personRights.read,
  route: { method: 'GET', path: '/api/census/resident-days' },
  input: places.extend({ start: calendarDate, end: calendarDate }),
  output: z.array(
    z.object({ facilityId: z.int(), unitId: z.int().nullable(), year: z.int(), month: z.int(), total: z.int() }),
  ),
  async run({ start, end, ...filter }, { store, now }) {
    const zones = await readPlaces(store);
    // A transferred resident brings their earlier stays along, and those are another facility's days.
    const stays = undeleted(await store.all(stayRecord)).filter(
      (stay) => zones.facilityName(stay.facilityId) && isAt(filter)(stay),
    );
    const inOrder = stays.toSorted((a, b) => a.facilityId - b.facilityId || (a.unitId ?? 0) - (b.unitId ?? 0));
    return [...groupBy(inOrder, (stay) => `${stay.facilityId} ${stay.unitId}`).values()].flatMap((ofUnit) => {
      const { facilityId = 0, unitId = null } = ofUnit[0] ?? {};
      const last = earlier(end, dateIn(now, zones.timeZone(facilityId)));
      const first = ofUnit.reduce((earliest, { date }) => earlier(date, earliest), last);
      return periodsBetween(later(first, start), last, 'month', 'ISO').flatMap((month) => {
        const monthEnd = addDays(nextPeriod(month, 'month', 'ISO').start, -1);
        const [from, to] = [later(month.start, start), earlier(monthEnd, last)];
        const total = ofUnit.reduce((sum, stay) => sum + nightsIn(stay, from, to), 0);
        return total > 0 ? [{ facilityId, unitId, year: month.year, month: month.number, total }] : [];
      });
    });
  },
});

export const censusOn = defineQuery({
  name: 'census.onDay',
  summary: 'Who had which bed at the end of a day, those on leave included',
  right: personRights.read,
  route: { method: 'GET', path: '/api/census' },
  input: places.extend({ date: calendarDate }),
  output: z.array(staySchema.pick({ personId: true, facilityId: true, unitId: true, bedId: true, presence: true })),
  run: async ({ date, ...filter }, { store }) =>
    undeleted(await store.all(stayRecord))
      .filter((stay) => stay.presence !== 'gone' && holdsDay(stay, date) && isAt(filter)(stay))
      .map(({ personId, facilityId, unitId, bedId, presence }) => ({ personId, facilityId, unitId, bedId, presence })),
});
