import { Button } from '@mantine/core';
import { IconHandSanitizer } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { handHygiene } from '../../domain/hand-hygiene/compliance';
import { complianceReport, groupingLabels, GROUPINGS } from '../../domain/hand-hygiene/compliance-report';
import { complianceExport } from '../../domain/hand-hygiene/exports';
import { listObservers } from '../../domain/hand-hygiene/list-observations';
import { ACTIONS, assignedNameLabel } from '../../domain/hand-hygiene/observation';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { STATUSES } from '../../domain/practice/tally';
import { describeRange } from '../../domain/time/date-range';
import { entryOptions, labelOptions, textOptions } from '../../ui/fields/options';
import { TextField } from '../../ui/fields/text-fields';
import { ExportButton } from '../../ui/files/export-button';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { chipsFor, FilterBar } from '../../ui/filters/filter-bar';
import { locationChips, locationChoice, placesIn } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { Page } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import {
  BreakdownResults,
  DELETED_CHOICES,
  deletedChoice,
  deletedFilterFor,
  ObserverFilter,
  viewSchema,
} from '../practice';
import { ObservationsSection } from './observations-section';
import { QuotaSection } from './quota-section';

const CHART_TYPES = ['stacked', 'pie', 'bar', 'column', 'report'] as const;

const filterSchema = viewSchema.extend({
  location: locationChoice,
  dates: dateChoice.catch('Last 7 Days'),
  moments: z.array(z.int()).catch([]),
  workerTypes: z.array(z.int()).catch([]),
  outcomes: z.array(z.enum(ACTIONS)).catch([]),
  compliance: z.array(z.enum(STATUSES)).catch([]),
  deleted: deletedChoice,
  groupBy: z.enum(GROUPINGS).catch('moment'),
});

export function HandHygienePage(): ReactElement {
  const workplace = useWorkplace();
  const { user, settings } = workplace;
  const { values, set, reset, typed: assignedName, setTyped } = useUrlFilters(filterSchema);
  // Names stay out of the address.
  const [observers, setObservers] = useState<string[]>([]);
  const { location, dates, deleted, groupBy, timeScale, chartType, strict, ...choices } = values;
  const { from: start, to: end } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), start, end, ...choices, observers, assignedName };
  const report = useQuery(complianceReport, { ...filter, groupBy, timeScale });
  const document = { ...filter, groupBy, timeScale, chartType, strict };
  const [buildPdf, buildWorkbook] = [
    useExport(complianceExport, document, 'pdf'),
    useExport(complianceExport, document, 'xlsx'),
  ];

  const assigned = can(user, observationRights.readComments) && assignedNameLabel(settings);
  const { fields, chips } = choiceFilters(
    [
      { name: 'moments', label: 'Moment', options: entryOptions(workplace.moments) },
      { name: 'workerTypes', label: 'HCW Type', options: entryOptions(workplace.workerTypes) },
      { name: 'outcomes', label: 'Outcome', options: textOptions(ACTIONS), namedOnChip: true },
      { name: 'compliance', label: 'Compliance', options: labelOptions(handHygiene.statusLabels), namedOnChip: true },
      DELETED_CHOICES,
    ],
    values,
    set,
  );
  function resetAll(): void {
    reset?.();
    setObservers([]);
  }

  return (
    <Page
      title="Hand Hygiene"
      actions={
        <>
          {can(user, observationRights.record) && (
            <Button component={Link} to="/observe" variant="light" leftSection={<IconHandSanitizer size={18} />}>
              Launch Hand Hygiene App
            </Button>
          )}
          <ExportButton
            label="Download Report"
            fileName="report.pdf"
            what="Observations"
            build={buildPdf}
            disabled={!report.data?.overall.total}
          />
        </>
      }
    >
      <FilterBar
        onReset={reset || observers.length > 0 ? resetAll : undefined}
        chips={[
          ...locationChips(location, workplace, (choice) => set({ location: choice })),
          ...chips,
          ...chipsFor(observers, String, setObservers),
          ...chipsFor(
            assignedName ? [assignedName] : [],
            (name) => `${assigned}: ${name}`,
            () => setTyped(''),
          ),
        ]}
        more={
          <>
            <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
            <ObserverFilter query={listObservers} within={filter} value={observers} onChange={setObservers} />
            {fields}
            {assigned && (
              <TextField
                label={assigned}
                placeholder="All"
                maxLength={250}
                value={assignedName}
                onChange={(event) => setTyped(event.currentTarget.value)}
              />
            )}
          </>
        }
      >
        <DateRangeFilter
          label="Collection date"
          value={dates}
          facilityId={location.facilityId}
          onChange={(choice) => set({ dates: choice })}
        />
      </FilterBar>
      <ReportNotices facilityIds={filter.facilityIds} />
      <Loaded query={report} what="hand hygiene compliance">
        {(breakdown) => (
          <BreakdownResults
            breakdown={breakdown}
            words={handHygiene}
            seen={{
              label: 'Observed',
              count: breakdown.overall.total,
              range: describeRange(start, end, settings.dateFormat),
            }}
            groupingLabels={groupingLabels}
            chartTypes={CHART_TYPES}
            view={values}
            onChange={set}
            exportButton={<ExportButton fileName="report.xlsx" what="Observations" build={buildWorkbook} />}
          />
        )}
      </Loaded>
      <QuotaSection places={placesIn(location, workplace)} />
      <ObservationsSection location={location} filter={{ ...filter, ...deletedFilterFor(deleted) }} />
    </Page>
  );
}
