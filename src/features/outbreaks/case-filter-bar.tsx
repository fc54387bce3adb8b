import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import { outcomeDetails, OUTCOMES } from '../../domain/case-record/outcomes';
import type { caseFilter } from '../../domain/cases/case-filter';
import { chosen } from '../../domain/lists/pick-lists';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { realUnits } from '../../domain/places/places';
import { isAmong } from '../../domain/text/matching';
import type { DateRange } from '../../domain/time/date-range';
import { entryOptions, outcomeDetailOptions, textOptions } from '../../ui/fields/options';
import { choiceFilters, withoutNulls } from '../../ui/filters/choice-filters';
import { dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { FilterBar, SwitchFilter } from '../../ui/filters/filter-bar';
import { binding, filterOf, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace, type Workplace } from '../../ui/workplace';
import { confirmedOptions, OUTCOME_CHOICES, surveillanceFilters } from '../cases';
import { usePersonTypeFilter } from '../person-controls';

export const caseChoices = surveillanceFilters
  .pick({ outcomeSubTypes: true, caseStatus: true, useCurrentLocation: true, personType: true })
  .extend({
    facilityIds: filterOf.ids,
    unitIds: filterOf.ids,
    outcomes: z.array(z.enum(OUTCOME_CHOICES)).catch([]),
    /** Null follows the outbreak's own dates. */
    dates: dateChoice.nullable().catch(null),
  });

export type CaseChoices = z.output<typeof caseChoices>;

export function caseFilterOf(
  { dates, ...choices }: CaseChoices,
  usualDates: DateRange,
  outbreak: OutbreakRow,
  workplace: Workplace,
): z.input<typeof caseFilter> & { onsetDateFrom?: string; onsetDateTo?: string } {
  const { from, to } = datesIn(dates ?? usualDates, workplace, outbreak.facilityId);
  return { ...withoutNulls(choices), onsetDateFrom: from, onsetDateTo: to };
}

interface Props {
  outbreak: OutbreakRow;
  filters: Pick<UrlFilters<CaseChoices>, 'values' | 'set' | 'reset'>;
  usualDates: DateRange;
  /** For cases that are sought within the outbreak's facility. */
  oneFacility?: boolean;
  children?: ReactNode;
}

export function CaseFilterBar({ outbreak, filters, usualDates, oneFacility, children }: Props): ReactElement {
  const { facilities, units, sites } = useWorkplace();
  const { values, set, reset } = filters;
  const details = OUTCOMES.filter((outcome) => isAmong(values.outcomes, outcome)).flatMap((outcome) =>
    outcomeDetails(outcome, chosen(sites, outbreak.siteId)),
  );
  const { fields, chips } = choiceFilters<CaseChoices>(
    [
      {
        name: 'facilityIds',
        label: 'Facility',
        options: entryOptions(facilities),
        hidden: oneFacility || facilities.length < 2,
      },
      { name: 'unitIds', label: 'Unit', options: entryOptions(realUnits(units, outbreak.facilityId)) },
      { name: 'outcomes', label: 'Resolution', options: textOptions(OUTCOME_CHOICES) },
      { name: 'outcomeSubTypes', label: 'Outcome Detail', options: outcomeDetailOptions(details) },
      { name: 'caseStatus', label: 'Case Status', options: confirmedOptions },
      usePersonTypeFilter(),
    ],
    values,
    set,
  );
  const byCurrent = { label: 'By current location', remove: () => set({ useCurrentLocation: false }) };
  return (
    <FilterBar
      onReset={reset}
      chips={values.useCurrentLocation ? [...chips, byCurrent] : chips}
      more={
        <>
          {fields}
          <SwitchFilter label="Use current location" {...binding(values, set)('useCurrentLocation')} />
        </>
      }
    >
      {children}
      <DateRangeFilter
        label="Onset date"
        value={values.dates ?? usualDates}
        facilityId={outbreak.facilityId}
        onChange={(dates) => set({ dates })}
      />
    </FilterBar>
  );
}
