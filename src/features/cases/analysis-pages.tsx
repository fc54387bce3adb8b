import { z } from 'zod';
import { ringChart } from '../../domain/analysis/charts';
import { siteColor } from '../../domain/analysis/site-colors';
import { caseFrequency, infectionRates, symptomDetails } from '../../domain/cases/case-analyses';
import type { CaseRow } from '../../domain/cases/case-row';
import type { DateRange } from '../../domain/time/date-range';
import { withoutNulls, type ChoiceFilter } from '../../ui/filters/choice-filters';
import { filterOf } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { useWorkplace } from '../../ui/workplace';
import { describePage, type Details } from '../analysis';
import { CaseCard } from './case-card';
import { caseColumns } from './case-columns';
import { CaseDialog } from './case-dialog';
import { useCaseChoices } from './case-filters';
import { CatheterSection } from './catheter-section';
import { filterSchema as surveillanceFilters, OUTCOME_CHOICES } from './filter-values';

const shared = surveillanceFilters
  .pick({
    infectionSites: true,
    infectionSiteSubTypes: true,
    symptoms: true,
    outcomeSubTypes: true,
    caseStatus: true,
    criteria: true,
    origins: true,
    primaryOrganisms: true,
    medications: true,
    personType: true,
    clientStatus: true,
  })
  .extend({ outcomes: z.array(z.enum(OUTCOME_CHOICES)).catch([]) });

const placed = shared.extend({ useCurrentLocation: filterOf.yesOrNo });

function useChoices<Values extends z.output<typeof shared>>(values: Values): ChoiceFilter<Values>[] {
  const byPlace = {
    name: 'useCurrentLocation',
    label: 'Location',
    placeholder: 'At onset',
    options: [{ value: true, label: 'By current location' }],
  };
  return [...useCaseChoices(values.infectionSites), byPlace].filter(
    ({ name }) => name in values,
  ) as ChoiceFilter<Values>[];
}

const COLUMNS = [
  'Name',
  'Onset Date',
  'Infection Site/Type',
  'Onset Location',
  'Facility',
  'Status',
  'Symptoms',
  'Criteria',
  'Outcome',
  'Primary Organism',
  'Treatment',
];

function useDetails(): Details<CaseRow> {
  const editing = useDialog<string>('analysed-case');
  const onOpen = (row: CaseRow): void => editing.open(row.id);
  const columns = caseColumns(useWorkplace(), onOpen, () => null);
  return {
    onOpen,
    card: (row) => <CaseCard row={row} />,
    columns: COLUMNS.flatMap((wanted) => columns.filter(({ title }) => title === wanted)),
    dialogs: editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />,
  };
}

function inputFor(values: object, { from, to }: Partial<DateRange>): object {
  return { ...withoutNulls(values), onsetDateFrom: from, onsetDateTo: to };
}

const ofCases = { useChoices, useDetails, inputFor, dateLabel: () => 'Onset date', dates: 'Last 90 Days' } as const;

export const CaseFrequencyPage = describePage({
  ...ofCases,
  analysis: caseFrequency,
  own: placed,
  timeScales: ['week', 'month', 'quarter', 'year'],
  charts: ['column', 'stacked', 'pie', 'line'],
});

const rates = {
  'incidence 1000': 'Incidence per 1,000',
  'incidence 10000': 'Incidence per 10,000',
  'prevalence 1000': 'Prevalence per 1,000',
  'prevalence 10000': 'Prevalence per 10,000',
};

export const InfectionRatesPage = describePage({
  ...ofCases,
  analysis: infectionRates,
  own: shared.extend({ measure: z.enum(Object.keys(rates)).catch('incidence 1000') }),
  measures: rates,
  inputFor(values, dates) {
    const [measure, per] = values.measure.split(' ');
    return inputFor({ ...values, measure, per: Number(per) }, dates);
  },
  dates: 'Last 3 full months',
  timeScales: ['month', 'quarter', 'year'],
  charts: ['stacked', 'line'],
  withControlChart: true,
  Extra: CatheterSection,
});

export const SymptomDetailsPage = describePage({
  ...ofCases,
  analysis: symptomDetails,
  own: placed,
  timeScales: [],
  charts: (summary, { sites }) =>
    ringChart(summary, 'Infection sites, ringed by their symptoms', (site) => siteColor(site, sites)),
});
