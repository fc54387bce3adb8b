import { stayRecord, type Stay } from '../census/stay';
import { nightsIn, unitKey, type Where } from '../census/whereabouts';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { indexValue } from '../core/record';
import { recordsAboutPeople, undeleted } from '../people/about-person';
import type { Facility } from '../places/places';
import type { Reference } from '../reference/reference';
import { allOf } from '../text/list-in-words';
import { isAmong } from '../text/matching';
import { addDays, addMonths, dateIn, daysBetween, earlier, firstOfMonth, formatDate, later } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import { monthOf, typedDaysRecord } from './typed-days';

/** A roster that comes without admission dates is entered within this long of the first stay. */
const DAYS_TO_GO_LIVE = 14;

/** A unit, or the residents of a facility who have none. */
export interface Counted extends Where {
  today: string;
  stays: Stay[];
  typed: Map<string, number>;
  /** The first day on which the stays hold everyone who lived there. */
  knownFrom: string | undefined;
  /** The day on which the facility's first stay was entered. */
  wentLive: string;
}

/** The months that a range touches, as `YYYY-MM`. */
export function monthsIn({ from, to }: DateRange): string[] {
  const months = [];
  for (let day = firstOfMonth(from); day <= to; day = addMonths(day, 1)) months.push(day.slice(0, 7));
  return months;
}

const lastDays = new Map<string, string>();

export function lastDayOf(month: string): string {
  const day = lastDays.get(month) ?? addDays(addMonths(`${month}-01`, 1), -1);
  lastDays.set(month, day);
  return day;
}

/** From the stays alone, within one month and up to today. Null if they do not reach back to its first day. */
export function censusDays({ stays, knownFrom, today }: Counted, month: string, range?: DateRange): number | null {
  const first = later(`${month}-01`, range?.from ?? '');
  const last = earlier(earlier(lastDayOf(month), today), range?.to ?? today);
  if (first > last) return 0;
  return knownFrom && knownFrom <= first ? stays.reduce((sum, stay) => sum + nightsIn(stay, first, last), 0) : null;
}

/** A typed value stands for its month so far, and is shared evenly among those days. */
function daysOf(place: Counted, month: string, range: DateRange): number | null {
  const typed = place.typed.get(month);
  if (typed === undefined) return censusDays(place, month, range);
  const [first, last] = [`${month}-01`, earlier(lastDayOf(month), place.today)];
  const within = daysBetween(later(first, range.from), earlier(last, range.to)) + 1;
  return within > 0 ? (typed * within) / (daysBetween(first, last) + 1) : 0;
}

/** Resident days for rates: what was typed, or else what the dated stays give. */
export class Denominators {
  private readonly known = new Map<string, number | null>();

  private constructor(
    readonly places: Counted[],
    private readonly backDated: { facility: Facility; entered: string; first: string }[],
  ) {}

  /** `also` are places that must have resident days even with no stays, because a numerator has something there. */
  static async read(
    filter: { facilityIds?: number[]; unitIds?: number[] },
    { facilities }: Reference,
    { store, now }: QueryContext,
    also: readonly Where[] = [],
  ): Promise<Denominators> {
    const everAt = groupBy(await store.all(stayRecord), ({ facilityId }) => facilityId);
    const typed = (await store.all(typedDaysRecord)).filter(({ total }) => total !== null);
    const typedAt = groupBy(typed, unitKey);
    const [places, backDated]: [Counted[], Denominators['backDated']] = [[], []];
    for (const facility of facilities.filter(({ id }) => isAmong(filter.facilityIds, id))) {
      const { id: facilityId, timeZone } = facility;
      // A stay that a merge has dropped still shows when the facility went live.
      const ever = everAt.get(facilityId) ?? [];
      const stays = undeleted(ever);
      const first = stays.reduce((day, { date }) => earlier(day, date), '9999');
      const entered = dateIn(
        ever.reduce((instant, { created }) => earlier(instant, created), now),
        timeZone,
      );
      const [byUnit, liveBy] = [groupBy(stays, unitKey), addDays(entered, DAYS_TO_GO_LIVE)];
      const here = [...stays, ...typed, ...also].filter((each) => each.facilityId === facilityId);
      for (const unitId of new Set(here.map((each) => each.unitId))) {
        if (!isAmong(filter.unitIds, unitId)) continue;
        const own = byUnit.get(unitKey({ facilityId, unitId })) ?? [];
        // Whoever came with no admission date was already there, for nobody knows how long.
        const undated = own.filter(({ kind, dateAssumed, date }) => kind === 'admit' && dateAssumed && date <= liveBy);
        places.push({
          facilityId,
          unitId,
          today: dateIn(now, timeZone),
          stays: own,
          wentLive: entered,
          typed: new Map(typedAt.get(unitKey({ facilityId, unitId }))?.map((each) => [monthOf(each), each.total ?? 0])),
          knownFrom: stays.length > 0 ? undated.reduce((day, { date }) => later(day, date), first) : undefined,
        });
      }
      if (first < entered) backDated.push({ facility, entered, first });
    }
    return new Denominators(places, backDated);
  }

  /** For a numerator that only the stays can give. */
  fromStaysAlone(): Denominators {
    const places = this.places.map((place) => ({ ...place, typed: new Map<string, number>() }));
    return new Denominators(places, this.backDated);
  }

  isTypedIn(range: DateRange): boolean {
    return monthsIn(range).some((month) => this.places.some(({ typed }) => typed.has(month)));
  }

  /** Null if any month of any of the places is not known. */
  total(
    range: DateRange,
    isCounted: (place: Where) => boolean,
    firstRecord: ReadonlyMap<number, string>,
  ): number | null {
    const places = this.places.filter(isCounted);
    let sum = 0;
    for (const month of monthsIn(range)) {
      for (const place of places) {
        const days = this.inMonth(place, month, range);
        // Before going live nothing was recorded, so a rate would be too low, unless that history has been entered.
        const since = firstRecord.get(place.facilityId);
        const unrecorded = later(range.from, `${month}-01`) < place.wentLive && (since ?? '9') > range.to;
        const isTyped = place.unitId === null ? this.hasTyped(place.facilityId, month) : place.typed.has(month);
        if (days === null || (unrecorded && days > 0 && !isTyped)) return null;
        sum += days;
      }
    }
    return places.length > 0 ? sum : null;
  }

  /** A roster's admission dates say nothing of those who had left by the time it was entered. */
  cautions(range: DateRange, dateFormat: string): string[] {
    const doubtful = this.backDated
      .filter(({ facility, entered, first }) => {
        const months = monthsIn({ from: later(range.from, first), to: earlier(range.to, addDays(entered, -1)) });
        const isCensus = (place: Counted, month: string): boolean =>
          !place.typed.has(month) && Boolean(this.inMonth(place, month, range));
        return (
          range.from < entered &&
          this.places.some(
            (place) => place.facilityId === facility.id && months.some((month) => isCensus(place, month)),
          )
        );
      })
      .map(({ facility, entered }) => `at ${facility.displayText} before ${formatDate(entered, dateFormat)}`);
    if (doubtful.length === 0) return [];
    return [
      `Resident days ${allOf.format(doubtful)} come from stays that were entered later. If those leave out anyone who had left by then, type the days.`,
    ];
  }

  private inMonth(place: Counted, month: string, range: DateRange): number | null {
    const key = `${unitKey(place)} ${later(range.from, `${month}-01`)} ${earlier(range.to, lastDayOf(month))}`;
    if (!this.known.has(key)) this.known.set(key, daysOf(place, month, range));
    const days = this.known.get(key) ?? null;
    // Days that are typed for a facility's units are all of its days.
    return days === null && place.unitId === null && this.hasTyped(place.facilityId, month) ? 0 : days;
  }

  private hasTyped(facilityId: number, month: string): boolean {
    return this.places.some((place) => place.facilityId === facilityId && place.typed.has(month));
  }
}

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
