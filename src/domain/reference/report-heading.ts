import type { QueryContext } from '../core/query';
import type { Report } from '../reports/report';
import type { Settings } from '../settings/settings';
import { formatInstant } from '../time/calendar';
import { describeRange, type Bound } from '../time/date-range';
import type { Reference } from './reference';
import { reportGaps } from './report-gaps';

/** The values of each filter, by its label. One with none is left out. */
export type FilterWords = Record<string, readonly string[] | undefined>;
export type ReportHeading = Pick<Report, 'details' | 'dateFormat'>;

export const rangeWords = (from: Bound, to: Bound, { dateFormat }: Settings, timeZone: string): string[] =>
  (from ?? to) ? [describeRange(from, to, dateFormat, timeZone)] : [];

/** What every export says about itself: whose it is, what it was filtered by, who made it when, and what it may lack. */
export async function reportHeading(
  reference: Reference,
  context: QueryContext,
  place: { facilityIds?: number[]; unitIds?: number[] },
  filters: FilterWords,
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
    details: [
      organizationName,
      ...(fictional ? ['All of this data is fictional.'] : []),
      ...applied,
      made,
      ...(await reportGaps.run(place, context)),
    ],
  };
}
