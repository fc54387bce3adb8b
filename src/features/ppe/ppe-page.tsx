import { Button } from '@mantine/core';
import { IconShieldCheck } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { ppeChecklist } from '../../domain/ppe/checklist';
import { ppeComplianceExport } from '../../domain/ppe/exports';
import { ppe } from '../../domain/ppe/ppe-audit';
import { listPpeObservers, PPE_GROUPINGS, ppeCompliance, ppeGroupingLabels } from '../../domain/ppe/ppe-queries';
import { ppeRights } from '../../domain/ppe/rights';
import { CHART_TYPES } from '../../domain/practice/charts';
import { describeRange } from '../../domain/time/date-range';
import { entryOptions } from '../../ui/fields/options';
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
import { PpeAuditsSection } from './ppe-audits-section';

const ids = z.array(z.int()).catch([]);

const filterSchema = viewSchema.extend({
  timeScale: viewSchema.shape.timeScale.unwrap().catch('month'),
  location: locationChoice,
  dates: dateChoice.catch('Last 7 Days'),
  sectionNames: ids,
  observationPoints: ids,
  auditTypes: ids,
  workerTypes: ids,
  deleted: deletedChoice,
  groupBy: z.enum(PPE_GROUPINGS).catch('moment'),
});

export function PpePage(): ReactElement {
  const workplace = useWorkplace();
  const { user, settings } = workplace;
  const { values, set, reset } = useUrlFilters(filterSchema);
  // Names stay out of the address.
  const [observers, setObservers] = useState<string[]>([]);
  const { location, dates, deleted, groupBy, timeScale, chartType, strict, ...choices } = values;
  const { from: start, to: end } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), start, end, ...choices, observers };
  const report = useQuery(ppeCompliance, { ...filter, groupBy, timeScale });
  const document = { ...filter, groupBy, timeScale, chartType, strict };
  const [buildPdf, buildWorkbook] = [
    useExport(ppeComplianceExport, document, 'pdf'),
    useExport(ppeComplianceExport, document, 'xlsx'),
  ];

  const checklist = useQuery(ppeChecklist, {}).data;
  const { forms = [], steps = [], auditTypes = [] } = checklist ?? {};
  const mayDelete = can(user, ppeRights.delete);
  const { fields, chips } = choiceFilters(
    [
      { name: 'sectionNames', label: 'Moment', options: entryOptions(forms) },
      {
        name: 'observationPoints',
        label: 'Observation Point',
        options: steps.map(({ id, label }) => ({ value: id, label })),
      },
      { name: 'auditTypes', label: 'Audit Type', options: entryOptions(auditTypes) },
      { name: 'workerTypes', label: 'HCW Type', options: entryOptions(workplace.workerTypes) },
      ...(mayDelete ? [DELETED_CHOICES] : []),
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
      title="PPE"
      actions={
        <>
          {can(user, ppeRights.record) && (
            <Button component={Link} to="/observe/ppe" variant="light" leftSection={<IconShieldCheck size={18} />}>
              Launch PPE App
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
        ]}
        more={
          <>
            <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
            <ObserverFilter query={listPpeObservers} within={filter} value={observers} onChange={setObservers} />
            {fields}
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
      <Loaded query={report} what="PPE compliance">
        {(breakdown) => (
          <BreakdownResults
            breakdown={breakdown}
            words={ppe}
            seen={{ label: 'Audits', count: breakdown.audits, range: describeRange(start, end, settings.dateFormat) }}
            groupingLabels={ppeGroupingLabels}
            chartTypes={CHART_TYPES}
            view={values}
            onChange={set}
            exportButton={<ExportButton fileName="report.xlsx" what="Observations" build={buildWorkbook} />}
          />
        )}
      </Loaded>
      {checklist && (
        <PpeAuditsSection
          checklist={checklist}
          location={location}
          filter={{ ...filter, ...deletedFilterFor(mayDelete ? deleted : null) }}
        />
      )}
    </Page>
  );
}
