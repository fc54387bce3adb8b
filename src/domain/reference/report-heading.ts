import type { QueryContext } from '../core/query';
import type { Covers, Report } from '../reports/report';
import type { Settings } from '../settings/settings';
import { dateIn, firstOfMonth, formatDate, formatInstant, later, yearOf } from '../time/calendar';
import { boundAsDate, describeRange, type Bound } from '../time/date-range';
import type { Reference } from './reference';
import { gapsInFigures } from './report-gaps';

/** The values of each filter, by its label. One with none is left out. */
export type FilterWords = Record<string, readonly string[] | undefined>;
export type ReportHeading = Pick<Report, 'details' | 'dateFormat' | 'covers'>;
export type ReportDates = [from: Bound, to: Bound];

export const rangeWords = (from: Bound, to: Bound, { dateFormat }: Settings, timeZone: string): string[] =>
  (from ?? to) ? [describeRange(from, to, dateFormat, timeZone)] : [];

/** Such as "Dec 2026", "Oct-Dec 2026" or "Oct26-Jan27". */
function monthsBetween(from: string, to: string): string {
  if (yearOf(from) !== yearOf(to)) return [from, to].map((day) => formatDate(day, 'MMMYY')).join('-');
  return `${firstOfMonth(from) === firstOfMonth(to) ? '' : `${formatDate(from, 'MMM')}-`}${formatDate(to, 'MMM YYYY')}`;
}

/** A report with no dates is about the day that it was made. */
function coversOf(
  { places, units, settings }: Reference,
  { facilityIds, unitIds = [] }: { facilityIds: number[]; unitIds?: number[] },
  dates: ReportDates | undefined,
  { now, timeZone }: QueryContext,
): Covers {
  const ofUnits = units.filter(({ id }) => unitIds.includes(id)).map((unit) => unit.facilityId);
  const [facilityId = 0, ...others] = new Set(ofUnits.length > 0 ? ofUnits : facilityIds);
  const today = dateIn(now, places.timeZone(facilityId));
  const [from, last] = (dates ?? []).map((bound) => boundAsDate(bound, timeZone));
  const to = last ?? later(today, from ?? today);
  return {
    facility: others.length > 0 ? `${others.length + 1} facilities` : places.facilityName(facilityId),
    unit: unitIds.length > 1 ? `${unitIds.length} units` : (places.unitName(unitIds[0] ?? null) ?? undefined),
    period: dates && from !== to ? describeRange(from, to, settings.dateFormat) : formatDate(to, settings.dateFormat),
    months: dates && !from ? `to ${monthsBetween(to, to)}` : monthsBetween(from ?? to, to),
  };
}

/** What every export says about itself: whose it is, what it was filtered by, who made it when, and what it may lack. */
export async function reportHeading(
  reference: Reference,
  context: QueryContext,
  place: { facilityIds?: number[]; unitIds?: number[] },
  filters: FilterWords,
  dates?: ReportDates,
): Promise<ReportHeading> {
  const { user, now } = context;
  const { organizationName, fictional, dateFormat } = reference.settings;
  const { places } = reference;
  const facilityIds = place.facilityIds?.length ? place.facilityIds : reference.facilities.map(({ id }) => id);
  const applied = Object.entries({
    Facility: facilityIds.map((id) => places.facilityName(id)),
    Unit: place.unitIds?.map((id) => places.distinctUnitName(id)),
    ...filters,
  }).flatMap(([label, values]) => (values?.length ? [`${label}: ${values.join(', ')}`] : []));
  const made = `Made by ${user.name} on ${formatInstant(now, places.timeZone(facilityIds[0] ?? 0), dateFormat)}`;
  return {
    dateFormat,
    covers: coversOf(reference, { facilityIds, unitIds: place.unitIds }, dates, context),
    details: [
      organizationName,
      ...(fictional ? ['All of this data is fictional.'] : []),
      ...applied,
      made,
      ...(await gapsInFigures(place, context, { onScreen: false })),
    ],
  };
}
