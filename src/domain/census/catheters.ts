import { derivedId } from '../core/fields';
import { byId, compareText, type Reader } from '../core/store';
import type { Flag } from '../people/flags';
import { personRecord, type PersonFields } from '../people/person';
import { addDays, daysBetween, earlier, later } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import { formerCathetersRecord, type FormerCatheters } from './former-catheters';
import type { StayFields } from './stay';
import { nightsIn, within } from './whereabouts';

/** Each range here runs from the day that an indwelling urethral catheter went in to the day that it came out. */

const STILL_IN = '9999-12-31';

/** In order, with any that begins within `days` of the end of another made one with it. */
function joined(catheters: readonly DateRange[], days: number): DateRange[] {
  const runs: DateRange[] = [];
  for (const { from, to } of catheters.toSorted((a, b) => compareText(a.from, b.from))) {
    const last = runs.at(-1);
    if (last && (from <= last.to || daysBetween(last.to, from) <= days)) last.to = later(last.to, to);
    else runs.push({ from, to });
  }
  return runs;
}

function cathetersIn(flags: readonly Flag[]): DateRange[] {
  const own = flags.filter(({ active, kind }) => active && kind === 'catheter');
  return joined(
    own.map(({ startDate, endDate }) => ({ from: startDate, to: endDate ?? STILL_IN })),
    0,
  );
}

const formerId = (personId: string, facilityId: number): string => derivedId(personId, `catheters at ${facilityId}`);

/** For each facility that they have moved on from. `stays` is their whole chain, oldest first. */
export function formerCathetersOf(person: PersonFields, stays: readonly StayFields[]): FormerCatheters[] {
  const movedOn = new Map(stays.map(({ facilityId, until }) => [facilityId, until]));
  return [...movedOn].flatMap(([facilityId, until]) => {
    const catheters = until ? within(cathetersIn(person.flags), { from: '', to: until }) : [];
    return catheters.length > 0 && facilityId !== person.facilityId
      ? { id: formerId(person.id, facilityId), personId: person.id, facilityId, catheters }
      : [];
  });
}

/** The catheters of the person whom a stay or a case is about, as far as its facility needs them. */
export type CathetersOf = (record: { personId: string; facilityId: number }) => DateRange[];

/** Whoever sees a resident reads their flags, with any unsent work. */
export async function readCatheters(store: Reader): Promise<CathetersOf> {
  const people = byId(await store.all(personRecord));
  const former = new Map(
    (await store.all(formerCathetersRecord)).map((each) => [`${each.personId} ${each.facilityId}`, each.catheters]),
  );
  return ({ personId, facilityId }) => {
    const person = people.get(personId);
    return person ? cathetersIn(person.flags) : (former.get(`${personId} ${facilityId}`) ?? []);
  };
}

/** The nights of a stay, within these days, that had a catheter: the day that it came out is not one. */
export function catheterNights(stay: StayFields, catheters: readonly DateRange[], days: DateRange): number {
  return catheters.reduce(
    (sum, { from, to }) => sum + nightsIn(stay, later(from, days.from), to > days.to ? days.to : addDays(to, -1)),
    0,
  );
}

/**
 * A catheter had been in on more than two days running by the onset, and was still in on that day or the day before.
 * One that is replaced by the next day goes on counting.
 */
export function isCatheterAssociated(catheters: readonly DateRange[], onsetDate: string): boolean {
  return joined(catheters, 1).some(
    ({ from, to }) => to >= addDays(onsetDate, -1) && daysBetween(from, earlier(to, onsetDate)) >= 2,
  );
}
