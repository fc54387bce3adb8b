import { z } from 'zod';
import { NOT_RESOLVED, OUTCOMES } from '../../domain/case-record/outcomes';
import { CASE_ORDERS, type caseFilter } from '../../domain/cases/case-filter';
import { dateOrInstant } from '../../domain/core/fields';
import { personStatus } from '../../domain/people/person';
import { parseFilters } from '../../ui/filters/address-filters';
import { withoutNulls } from '../../ui/filters/choice-filters';
import { ALL_DATES, dateChoice, datesIn } from '../../ui/filters/date-range-filter';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { filterOf } from '../../ui/filters/use-url-filters';
import type { Workplace } from '../../ui/workplace';
import { personTypeChoice } from '../person-controls';

export const OUTCOME_CHOICES = [NOT_RESOLVED, ...OUTCOMES] as const;
export const confirmedOptions = [
  { value: true, label: 'Confirmed' },
  { value: false, label: 'Suspected' },
];
export const dateTypeLabels = { onset: 'Use Onset Date', create: 'Use Created Date', update: 'Use Updated Date' };

const { ids, texts, yesOrNo } = filterOf;

export const filterSchema = z.object({
  location: locationChoice,
  useCurrentLocation: z.boolean().catch(false),
  dateType: z.enum(['onset', 'create', 'update']).catch('onset'),
  dates: dateChoice.catch('Last 30 Days'),
  /** A dashboard's "last 24 hours", which whole days cannot say. */
  since: dateOrInstant.nullable().catch(null),
  infectionSites: ids,
  infectionSiteSubTypes: texts,
  symptoms: ids,
  outcomes: z.array(z.enum(OUTCOME_CHOICES)).catch([NOT_RESOLVED]),
  outcomeSubTypes: texts,
  caseStatus: yesOrNo,
  criteria: z.enum(['met', 'notMet', 'notEvaluated']).nullable().catch(null),
  criteriaChanged: yesOrNo,
  origins: texts,
  precautions: ids,
  primaryOrganisms: texts,
  results: texts,
  medications: ids,
  personType: personTypeChoice,
  clientStatus: z.array(personStatus).catch([]),
  familyNotified: yesOrNo,
  managerNotified: yesOrNo,
  physicianNotified: yesOrNo,
  doctorNotified: yesOrNo,
  publicHealthNotified: yesOrNo,
  staffCaseNotified: yesOrNo,
  deleted: z.boolean().catch(false),
  orderBy: z.enum(CASE_ORDERS).catch('onsetDate'),
});

export type FilterValues = z.output<typeof filterSchema>;

export function caseFilterFor(
  values: FilterValues,
  name: string,
  workplace: Workplace,
): z.input<typeof caseFilter> & { facilityIds: number[] } {
  const { location, dateType, dates, since, deleted, ...choices } = values;
  const { from, to } = datesIn(dates, workplace, location.facilityId);
  return {
    ...placesIn(location, workplace),
    ...withoutNulls(choices),
    [`${dateType}DateFrom`]: since ?? from,
    [`${dateType}DateTo`]: to,
    active: !deleted,
    withArrivals: true,
    name,
  };
}

/** The page's own filters for those that a dashboard hands over. */
export function fromDashboard(json: string): Partial<FilterValues> {
  const { createDateFrom, updateDateFrom, facIds, unitIds, location } = parseFilters(json);
  const only = (list: unknown): number | undefined => z.tuple([z.int()]).safeParse(list).data?.[0];
  const since = dateOrInstant.safeParse(createDateFrom ?? updateDateFrom).data;
  return {
    // A type or a category spans facilities, which the ids alone cannot say.
    location: location ? locationChoice.parse(location) : { facilityId: only(facIds), unitId: only(unitIds) },
    ...(since !== undefined && { since, dates: ALL_DATES, dateType: createDateFrom ? 'create' : 'update' }),
  };
}
