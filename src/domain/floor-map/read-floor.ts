import { z } from 'zod';
import { caseRecord, type Case } from '../case-record/case';
import { isolatingKinds } from '../cases/list-precautions';
import { precautionRecord, precautionState, type Precaution } from '../cases/precaution';
import { stayRecord, type Stay } from '../census/stay';
import { calendarDate, listId, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { check } from '../core/problem';
import { defineQuery } from '../core/query';
import { byId, compareText, found } from '../core/store';
import { textOf } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import { flagLabel, flagSchema } from '../people/flags';
import { fullName, personRecord } from '../people/person';
import { ELSEWHERE } from '../people/report-parts';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { dateIn } from '../time/calendar';
import { planSchema, readPlan } from './floor-plan';

const residentSchema = z.object({
  id: recordId,
  name: z.string(),
  lastName: z.string(),
  stays: z.array(
    z.object({ bedId: listId.nullable(), date: calendarDate, until: calendarDate.nullable(), away: z.boolean() }),
  ),
  cases: z
    .array(
      z.object({
        id: recordId,
        site: z.string(),
        infectionType: z.string().nullable(),
        confirmed: z.boolean(),
        onsetDate: calendarDate,
        resolutionDate: calendarDate.nullable(),
      }),
    )
    .describe('The latest onset first'),
  precautions: z.array(
    z.object({
      displayText: z.string(),
      isolating: z.boolean().describe('False for Enhanced Barrier'),
      caseId: recordId.nullable(),
      startDate: z.string(),
      endDate: z.string().nullable(),
      firstDay: calendarDate,
      lastDay: calendarDate.nullable(),
    }),
  ),
  flags: z.array(
    flagSchema.pick({ id: true, kind: true, startDate: true, endDate: true }).extend({ label: z.string() }),
  ),
});

const floorSchema = z.object({ readAt: z.string(), plan: planSchema, residents: z.array(residentSchema) });

export type FloorResident = z.infer<typeof residentSchema>;
export type FloorCase = FloorResident['cases'][number];
export type FloorFlag = FloorResident['flags'][number];
export type Floor = z.infer<typeof floorSchema>;

export const floorInput = z.object({
  unitId: listId,
  facilityIds: anyOf(listId).optional().describe("The unit's facility, by which a tablet knows that it holds enough"),
  from: calendarDate.optional().describe('Without it, the unit as it is now, with open cases only'),
  to: calendarDate.optional().describe('Today by default'),
});

/** Where nobody gave an admission date, a resident was there by their first onset, as that case's location says. */
function startOf(stay: Stay, cases: readonly Case[]): string {
  if (stay.position > 0 || !stay.dateAssumed) return stay.date;
  return cases.reduce((first, { onsetDate }) => (onsetDate < first ? onsetDate : first), stay.date);
}

function daysOf({ startDate, endDate }: Precaution, timeZone: string): { firstDay: string; lastDay: string | null } {
  // One that ends at midnight takes no part of the next day.
  return { firstDay: dateIn(startDate, timeZone), lastDay: endDate && dateIn(Date.parse(endDate) - 1, timeZone) };
}

/** All that any day of the range needs, so that playback reads once. `occupants.ts` picks a day out of it. */
export const readFloor = defineQuery({
  name: 'floorMap.read',
  summary: "A unit's floor map",
  right: caseRights.read,
  route: { method: 'GET', path: '/api/units/:unitId/map' },
  input: floorInput,
  output: floorSchema,
  shows: ({ residents }) => residents.map(({ id }) => id),
  async run({ unitId, from, to }, { store, now }) {
    const reference = await readReference(store);
    const unit = found(reference.units.find(({ id }) => id === unitId));
    const timeZone = reference.places.timeZone(unit.facilityId);
    const today = dateIn(now, timeZone);
    const [first, last] = from ? [from, to ?? today] : [today, today];
    check({ to: last < first && 'The end date cannot be before the start date' });

    const cases = await (from
      ? store.find(caseRecord, 'onsetDate', { to: last })
      : store.find(caseRecord, 'openSince', {}));
    const casesOf = groupBy(
      undeleted(cases)
        .filter(({ mergedInto, resolutionDate }) => !mergedInto && (resolutionDate ?? first) >= first)
        .toSorted((a, b) => compareText(b.onsetDate, a.onsetDate) || compareText(b.created, a.created)),
      (infection) => infection.personId,
    );
    const stays = undeleted(await store.all(stayRecord))
      .filter((stay) => stay.unitId === unitId && stay.presence !== 'gone')
      .map((stay) => ({ ...stay, date: startOf(stay, casesOf.get(stay.personId) ?? []) }))
      .filter(({ date, until }) => date <= last && (until === null || (until > first && until > date)));
    const precautionsOf = groupBy(
      // The live map keeps those that are scheduled, and shows each when its time comes.
      undeleted(await store.all(precautionRecord)).filter(
        (each) =>
          !each.mergedInto &&
          each.endDate !== each.startDate &&
          precautionState(each, now) !== (from ? 'scheduled' : 'ended'),
      ),
      (precaution) => precaution.personId,
    );
    const people = byId(await store.all(personRecord));
    const isolatingIds = isolatingKinds(reference.precautionTypes).map(({ id }) => id);

    const residents = [...groupBy(stays, (stay) => stay.personId)].map(([id, own]): FloorResident => {
      const person = people.get(id);
      // What they had only while on another unit is never on this map.
      const wasHere = (start: string, end: string | null): boolean =>
        own.some(({ date, until }) => (until === null || start < until) && (end ?? date) >= date);
      return {
        id,
        name: person ? fullName(person) : ELSEWHERE,
        lastName: person?.lastName ?? ELSEWHERE,
        stays: own.map(({ bedId, date, until, presence }) => ({ bedId, date, until, away: presence === 'away' })),
        cases: (casesOf.get(id) ?? [])
          .filter(({ onsetDate, resolutionDate }) => wasHere(onsetDate, resolutionDate))
          .map(({ id: caseId, siteId, infectionType, confirmed, onsetDate, resolutionDate }) => ({
            id: caseId,
            site: textOf(reference.sites, siteId),
            infectionType,
            confirmed,
            onsetDate,
            resolutionDate,
          })),
        precautions: (precautionsOf.get(id) ?? [])
          .map((each) => ({
            displayText: textOf(reference.precautionTypes, each.precautionId),
            isolating: isolatingIds.includes(each.precautionId),
            caseId: each.caseId,
            startDate: each.startDate,
            endDate: each.endDate,
            ...daysOf(each, timeZone),
          }))
          .filter(({ lastDay }) => (lastDay ?? first) >= first),
        flags: undeleted(person?.flags ?? [])
          .filter(({ startDate, endDate }) =>
            from ? startDate <= last && (endDate ?? first) >= first && wasHere(startDate, endDate) : endDate === null,
          )
          .map((flag) => ({
            id: flag.id,
            kind: flag.kind,
            label: flagLabel(flag),
            startDate: flag.startDate,
            endDate: flag.endDate,
          })),
      };
    });
    return { readAt: now, plan: await readPlan(store, unitId), residents };
  },
});
