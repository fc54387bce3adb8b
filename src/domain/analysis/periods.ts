import { facilitiesAsked } from '../census/own-records';
import { within, type Begun, type Spell, type Whereabouts } from '../census/whereabouts';
import { compareText } from '../core/store';
import { isAmong } from '../text/matching';
import { addDays, dateIn, daysBetween, earlier, later, nextPeriod, periodOf } from '../time/calendar';
import { boundAsDate, type Bound, type DateRange } from '../time/date-range';
import { periodsSpanning, type Timing } from '../time/periods';
import type { Asked, Scope } from './analysis';
import type { Findings, Group } from './tabulate';

/** The days that an analysis covers, cut into its periods. */
export class Timeline {
  readonly from: string | undefined;
  /** Never after today, in whichever of the facilities is furthest ahead. */
  readonly to: string;
  private readonly todays: Map<number, string>;
  private readonly ranges = new Map<string, DateRange>();

  constructor(
    [from, to]: [Bound, Bound],
    private readonly timeScale: Timing['timeScale'],
    private readonly scope: Scope,
  ) {
    const { reference, now, timeZone } = scope;
    this.todays = new Map(reference.facilities.map(({ id, timeZone: zone }) => [id, dateIn(now, zone)]));
    const today = [...this.todays.values()].toSorted().at(-1) ?? dateIn(now, timeZone);
    this.from = boundAsDate(from, timeZone);
    this.to = earlier(boundAsDate(to, timeZone) ?? today, today);
  }

  /** The whole period that holds a day. */
  periodOf(day: string): DateRange {
    let range = this.ranges.get(day);
    if (!range) {
      const { weekSystem } = this.scope.reference.settings;
      const period = periodOf(day, this.timeScale, weekSystem);
      range = { from: period.start, to: addDays(nextPeriod(period, this.timeScale, weekSystem).start, -1) };
      this.ranges.set(day, range);
    }
    return range;
  }

  /** What of these lies within the analysis, and not after its facility's today. */
  within<Days extends Spell>(spells: readonly Days[]): Days[] {
    return spells.flatMap((spell) =>
      within([spell], { from: this.from ?? '', to: earlier(this.to, this.todays.get(spell.facilityId) ?? this.to) }),
    );
  }

  /** How many of these days fall in each period. */
  split({ from, to }: DateRange): { column: string; amount: number }[] {
    const parts = [];
    for (let day = from; day <= to; day = addDays(this.periodOf(day).to, 1)) {
      const period = this.periodOf(day);
      parts.push({ column: period.from, amount: daysBetween(day, earlier(period.to, to)) + 1 });
    }
    return parts;
  }

  /** Each item once, in the period of its day. */
  counting<Item>(
    items: readonly Item[],
    groupOf: (item: Item) => Group,
    dayOf: (item: Item) => string,
  ): Findings<Item> {
    const pieces = items.map((item) => ({
      item,
      group: groupOf(item),
      column: this.periodOf(dayOf(item)).from,
      amount: 1,
    }));
    return { pieces, columns: this.columns(pieces) };
  }

  /** Every period of the range, the empty ones too. One that it only partly covers says so. */
  columns(pieces: readonly { column: string }[]): Findings<unknown>['columns'] {
    const ends = this.from && this.from <= this.to ? [this.from, this.to].map((day) => this.periodOf(day).from) : [];
    const timing = { timeScale: this.timeScale, weekSystem: this.scope.reference.settings.weekSystem };
    return periodsSpanning([...ends, ...pieces.map(({ column }) => column)], timing).map(({ start, label }) => ({
      key: start,
      label:
        start < (this.from ?? '') || (start <= this.to && this.periodOf(start).to > this.to)
          ? `${label} (part)`
          : label,
    }));
  }
}

/** The days of a course or precaution that count in an analysis, each at the place where the person then was. */
type DaysInHome = (record: Begun, first: string, last: string | null) => Spell[];

export function daysInHome(whereabouts: Whereabouts, asked: Asked, timeline: Timeline, scope: Scope): DaysInHome {
  const facilityIds = facilitiesAsked(asked, scope.reference);
  if (facilityIds.length === 0) return () => [];
  return (record, first, last) =>
    timeline
      .within(whereabouts.daysIn(record, { from: first, to: last ?? timeline.to }, facilityIds))
      .filter(({ unitId }) => isAmong(asked.unitIds, unitId));
}

/** Takes from each span the days that an earlier one with its key has already counted. `rank` settles a tie. */
export function withoutOverlaps<Span extends DateRange & { key: string; rank: string }>(
  spans: readonly Span[],
): Span[] {
  const countedUntil = new Map<string, string>();
  return spans
    .filter(({ from, to }) => from <= to)
    .toSorted((a, b) => compareText(a.from, b.from) || compareText(a.rank, b.rank))
    .flatMap((span) => {
      const until = countedUntil.get(span.key);
      if (until && until >= span.to) return [];
      countedUntil.set(span.key, span.to);
      return [{ ...span, from: until ? later(span.from, addDays(until, 1)) : span.from }];
    });
}
