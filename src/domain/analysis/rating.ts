import { z } from 'zod';
import { unitKey, type Where } from '../census/whereabouts';
import { Denominators, firstRecords } from '../resident-days/denominators';
import { earlier, later } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import type { Asked, Scope } from './analysis';
import { placeGroupings } from './groups';
import type { Timeline } from './periods';
import type { Findings, Group, Piece, Rating } from './tabulate';

export const perInput = z.literal([1000, 10_000]);

export const DENOMINATOR_METHOD =
  'Resident days are the nights that residents spent in the home, from their dated stays, unless a number has been typed for that unit and month. Counts and days are each added up before dividing. With no resident days there is no rate.';

export const NO_RATE_NOTICE =
  'Some of these dates come before the home began keeping its records here, so some figures have no rate. To give them one, enter their resident days under Manage Resident Days.';

type RateAsked = Asked & Pick<Rating, 'per' | 'withInterval'>;

/** The pieces of one group stand apart. With no rate asked for, the rest are only counted. */
export async function findingsOfRate<Item>(
  all: (Piece<Item> & { place: Where })[],
  apart: Group,
  asked: RateAsked | undefined,
  timeline: Timeline,
  scope: Scope,
): Promise<Findings<Item>> {
  const pieces = all.filter(({ group }) => group !== apart);
  const rated = asked && (await ratingFor(pieces, asked, timeline, scope));
  return { pieces, apart: all.filter(({ group }) => group === apart), columns: timeline.columns(all), ...rated };
}

/** Resident days for the pieces of a rate. */
async function ratingFor(
  pieces: readonly { place: Where; column: string }[],
  { per, withInterval, ...asked }: RateAsked,
  timeline: Timeline,
  scope: Scope,
): Promise<{ rating: Rating; notices: string[] }> {
  const places = pieces.map(({ place }) => place);
  const denominators = await Denominators.read(asked, scope.reference, scope, places);
  const from = timeline.from ?? pieces.reduce((first, { column }) => earlier(first, column), timeline.to);
  const whole = { from, to: timeline.to };
  const names = scope.reference.places;
  const groupOf =
    asked.groupBy === 'unit' || asked.groupBy === 'facility' ? placeGroupings(names)[asked.groupBy] : undefined;
  const firstRecord = await firstRecords(denominators, from, scope);
  const known = new Map<string, number | null>();

  function rangeOf(column: string | undefined): DateRange {
    const period = column ? timeline.periodOf(column) : whole;
    return { from: later(period.from, whole.from), to: earlier(period.to, whole.to) };
  }

  function daysOf(column: string | undefined, ofGroup: string | undefined): number | null {
    const group = groupOf && ofGroup;
    const key = `${column} ${group}`;
    if (!known.has(key))
      known.set(
        key,
        denominators.total(rangeOf(column), (place) => !group || groupOf(place).key === group, firstRecord),
      );
    return known.get(key) ?? null;
  }

  // A total must not hide a period that has no rate.
  const columns = [undefined, ...timeline.columns(pieces).map(({ key }) => key)];
  const isKnown = (group?: string): boolean => columns.every((column) => daysOf(column, group) !== null);
  const withoutDays = [...new Map(pieces.map((piece) => [`${unitKey(piece.place)} ${piece.column}`, piece])).values()]
    .filter(
      ({ place, column }) =>
        place.unitId !== null &&
        denominators.total(rangeOf(column), (each) => unitKey(each) === unitKey(place), firstRecord) === 0,
    )
    .map(({ place }) => names.distinctUnitName(place.unitId ?? 0));
  const ownGroups =
    groupOf &&
    denominators.places
      .filter((place) => {
        const days = columns.map((column) =>
          denominators.total(rangeOf(column), (each) => each === place, firstRecord),
        );
        return days.some(Boolean) || (days.includes(null) && place.unitId !== null);
      })
      .map(groupOf);
  return {
    rating: {
      per,
      withInterval,
      daysOf: (column, group) => (column || isKnown(group) ? daysOf(column, group) : null),
      ownGroups,
    },
    notices: [
      ...(isKnown() ? [] : [NO_RATE_NOTICE]),
      ...[...new Set(withoutDays)].map(
        (unit) =>
          `${unit} has records in a period for which it has 0 resident days, so the total rate is too high. Check its days.`,
      ),
      ...(firstRecord.size > 0 ? denominators.cautions(whole, scope.reference.settings.dateFormat) : []),
    ],
  };
}
