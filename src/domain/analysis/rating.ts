import { z } from 'zod';
import type { DateRange } from '../core/date-range';
import { Places } from '../organization/places';
import { Denominators, type Where } from '../resident-days/denominators';
import { firstRecords } from '../resident-days/first-records';
import type { Asked, Scope } from './analysis';
import { unitKey } from './groups';
import { earlier, later, type Timeline } from './periods';
import type { Piece, Rating } from './tabulate';

export const perInput = z.literal([1000, 10_000]);

export const DENOMINATOR_METHOD =
  'Resident days are the nights that residents spent in the home, from their dated stays, unless a number has been typed for that unit and month. Counts and days are each added up before dividing. With no resident days there is no rate.';

export const NO_RATE_NOTICE =
  'Some of these dates come before the home began keeping its records here, so some figures have no rate. To give them one, enter their resident days under Manage Resident Days.';

/** Resident days for the pieces of a rate. */
export async function ratingFor<Item>(
  pieces: readonly Piece<Item>[],
  placeOf: (item: Item) => Where,
  { per, withInterval, ...asked }: Asked & Pick<Rating, 'per' | 'withInterval'>,
  timeline: Timeline,
  scope: Scope,
): Promise<{ rating: Rating; notices: string[] }> {
  const places = pieces.map(({ item }) => placeOf(item));
  const denominators = await Denominators.read(asked, scope.reference, scope, places);
  const from = timeline.from ?? pieces.reduce((first, { column }) => earlier(first, column), timeline.to);
  const whole = { from, to: timeline.to };
  const keyOf = { unit: unitKey, facility: ({ facilityId }: Where) => String(facilityId) }[asked.groupBy ?? ''];
  const firstRecord = await firstRecords(denominators, from, scope);
  const known = new Map<string, number | null>();

  function rangeOf(column: string | undefined): DateRange {
    const period = column ? timeline.periodOf(column) : whole;
    return { from: later(period.from, whole.from), to: earlier(period.to, whole.to) };
  }

  function daysOf(column: string | undefined, ofGroup: string | undefined): number | null {
    const group = keyOf && ofGroup;
    const key = `${column} ${group}`;
    if (!known.has(key))
      known.set(
        key,
        denominators.total(rangeOf(column), (place) => !group || keyOf(place) === group, firstRecord),
      );
    return known.get(key) ?? null;
  }

  // A total must not hide a period that has no rate.
  const columns = [undefined, ...timeline.columns(pieces).map(({ key }) => key)];
  const isKnown = (group?: string): boolean => columns.every((column) => daysOf(column, group) !== null);
  const withoutDays = [
    ...new Map(
      pieces.map(({ item, column }) => [`${unitKey(placeOf(item))} ${column}`, { place: placeOf(item), column }]),
    ).values(),
  ]
    .filter(
      ({ place, column }) =>
        place.unitId !== null &&
        denominators.total(rangeOf(column), (each) => unitKey(each) === unitKey(place), firstRecord) === 0,
    )
    .map(({ place }) => new Places(scope.reference).distinctUnitName(place.unitId ?? 0));
  return {
    rating: {
      per,
      withInterval,
      daysOf: (column, group) => (column || isKnown(group) ? daysOf(column, group) : null),
      ownDays: Boolean(keyOf),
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
