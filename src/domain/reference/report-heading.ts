import type { QueryContext } from '../core/query';
import type { Report } from '../reports/report';
import { formatInstant } from '../time/calendar';
import type { Reference } from './reference';
import { reportGaps } from './report-gaps';

/** What every export says about itself: whose it is, what it was filtered by, who made it when, and what it may lack. */
export async function reportHeading(
  reference: Reference,
  context: QueryContext,
  place: { facilityIds?: number[]; unitIds?: number[] },
  filters: Record<string, readonly string[] | undefined>,
): Promise<Pick<Report, 'details' | 'dateFormat'>> {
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
