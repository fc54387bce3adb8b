import type { Reader } from '../core/store';
import { employmentRecord, oldestFirst, worksDuring, type Employment } from '../employment/employment';
import { peopleIn, readGroups, type AboutPerson } from '../people/about-person';
import { isAmong } from '../text/matching';
import { addDays, daysBetween, earlier, later } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import { holdsDay, stayRecord, type Stay, type StayFields } from './stay';

/** The one account of who was where. Every measure takes its days from here or, by place, from `Roll`. */

export interface Where {
  facilityId: number;
  unitId: number | null;
}

/** A run of days, each spent at least partly in one place. */
export type Spell = Where & DateRange;

/** A case, course or precaution: whose it is, and where it began. */
export type Begun = Pick<AboutPerson, 'personId' | 'personType'> & Where;

const [ALWAYS, FOREVER] = ['', '9999-12-31'];

/** The nights from `first` to `last` that a stay spent in the home: the day it began counts, and the day it ended does not. */
export function nightsIn({ presence, date, until }: StayFields, first: string, last: string): number {
  const [start, end] = [later(date, first), until && until <= last ? until : addDays(last, 1)];
  return presence === 'here' && start < end ? daysBetween(start, end) : 0;
}

/** With no dated admission nobody knows when they came, so whatever was recorded earlier happened here. */
function spellOf({ facilityId, unitId, date, until, presence, position, dateAssumed }: StayFields): Spell[] {
  if (position === 0 && presence === 'gone') return [{ facilityId, unitId, from: ALWAYS, to: date }];
  if (presence !== 'here') return [];
  return [{ facilityId, unitId, from: position === 0 && dateAssumed ? ALWAYS : date, to: until ?? FOREVER }];
}

export function within<Days extends DateRange>(spells: readonly Days[], { from, to }: DateRange): Days[] {
  return spells
    .map((spell) => ({ ...spell, from: later(spell.from, from), to: earlier(spell.to, to) }))
    .filter((spell) => spell.from <= spell.to);
}

export function countDays(spells: readonly DateRange[]): number {
  return spells.reduce((sum, { from, to }) => sum + daysBetween(from, to) + 1, 0);
}

/** The days of their employment: where the record began while they worked at that facility, and else where they did. */
function daysAtWork(employment: readonly Employment[], { facilityId, unitId }: Where, range: DateRange): Spell[] {
  const changes = employment.flatMap(({ startDate, endDate }) => [startDate, endDate && addDays(endDate, 1)]);
  const firstDays = [...new Set([range.from, ...changes])]
    .filter((day): day is string => day !== null && day >= range.from && day <= range.to)
    .toSorted();
  return firstDays.flatMap((from, at) => {
    const next = firstDays[at + 1];
    const days = { from, to: next ? addDays(next, -1) : range.to };
    const jobs = employment
      .filter((spell) => worksDuring(spell, days))
      .toSorted((a, b) => a.facilityId - b.facilityId || oldestFirst(a, b));
    if (jobs.some((job) => job.facilityId === facilityId)) return [{ facilityId, unitId, ...days }];
    return jobs.slice(0, 1).map((job) => ({ facilityId: job.facilityId, unitId: job.unitIds[0] ?? null, ...days }));
  });
}

export class Whereabouts {
  constructor(
    private readonly unordered: (personId: string) => Stay[],
    readonly employmentOf: (personId: string) => Employment[],
  ) {}

  /** Of the people whom these records are about or, with none given, of everyone. */
  static async read(store: Reader, records?: readonly { personId: string }[]): Promise<Whereabouts> {
    const ids = records && [...peopleIn(records)];
    return new Whereabouts(
      await readGroups(store, stayRecord, 'personId', ids),
      await readGroups(store, employmentRecord, 'personId', ids),
    );
  }

  /** A resident's chain, oldest first. */
  staysOf(personId: string): Stay[] {
    return this.unordered(personId).toSorted((a, b) => a.position - b.position);
  }

  /**
   * The days of `range` that a record's person spent at least partly in these facilities, in order and each once: a day
   * in two places belongs to the later. `range` begins on the record's first day.
   */
  daysIn(record: Begun, range: DateRange, facilityIds?: readonly number[]): Spell[] {
    const { personId, personType, facilityId } = record;
    if (personType === 'Staff')
      return daysAtWork(
        this.employmentOf(personId).filter((spell) => isAmong(facilityIds, spell.facilityId)),
        record,
        range,
      );
    const stays = this.staysOf(personId);
    // A gap in the chain is a stay at a facility that the reader does not have.
    const lastBeforeGap = stays.findLastIndex(
      ({ until, position }, at) => until !== null && until <= range.from && stays[at + 1]?.position !== position + 1,
    );
    const spells = stays
      .filter((stay, at) => at > lastBeforeGap || stay.facilityId === facilityId)
      .flatMap(spellOf)
      .filter(
        // What began on the day of a transfer is the receiving home's alone.
        (spell, at, all) =>
          isAmong(facilityIds, spell.facilityId) &&
          (spell.facilityId === facilityId || (all[at + 1]?.from ?? FOREVER) > range.from),
      );
    const apart = spells.map((spell, at) => {
      const next = spells[at + 1];
      return next && next.from <= spell.to ? { ...spell, to: addDays(next.from, -1) } : spell;
    });
    return within(apart, range);
  }

  /**
   * At the end of that day they had died or left these facilities, or were still to be admitted. On leave they are still
   * a resident.
   */
  wasNoResident(personId: string, day: string, facilityIds?: readonly number[]): boolean {
    const stays = this.staysOf(personId);
    const then = stays.findLast(({ date }) => date <= day);
    if (!then) return stays[0]?.kind === 'admit' && !stays[0].dateAssumed;
    const isThere = isAmong(facilityIds, then.facilityId) && (!facilityIds || holdsDay(then, day));
    return then.presence === 'gone' || !isThere;
  }

  /** Whether a record of this day is one of these facilities' own, or came to one of them with its person. */
  reaches({ personId, facilityId }: AboutPerson, day: string, facilityIds: readonly number[]): boolean {
    const isThere = (place: Pick<Where, 'facilityId'>): boolean => facilityIds.includes(place.facilityId);
    const lastsPast = ({ presence, date, until }: Stay): boolean =>
      (until ?? FOREVER) > day && (presence !== 'gone' || date === day);
    return (
      isThere({ facilityId }) ||
      this.unordered(personId).some((stay) => isThere(stay) && lastsPast(stay)) ||
      this.employmentOf(personId).some((spell) => isThere(spell) && (spell.endDate ?? day) >= day)
    );
  }
}

/** Whether any part of one of these days was spent in the home, in this stay. */
export function touches({ presence, date, until }: StayFields, { from, to }: DateRange): boolean {
  return presence === 'here' && date <= to && (until ?? from) >= from;
}

export const unitKey = ({ facilityId, unitId }: Where): string => `${facilityId} ${unitId ?? 0}`;
