import { Button } from '@mantine/core';
import { IconHandSanitizer } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { timeScaleLabels } from '../../domain/core/calendar';
import { can } from '../../domain/core/permissions';
import { complianceReport } from '../../domain/hand-hygiene/compliance-report';
import { complianceExport } from '../../domain/hand-hygiene/exports';
import { groupingLabels, GROUPINGS } from '../../domain/hand-hygiene/grouping';
import { textOf } from '../../domain/organization/pick-lists';
import { dateChoice, DateRangeFilter, datesIn } from '../../ui/date-range-filter';
import { EntryFilter } from '../../ui/entry-select';
import { ExportButton } from '../../ui/export-button';
import { chipsFor, FilterBar } from '../../ui/filter-bar';
import { InlineSelect } from '../../ui/inline-select';
import { locationChips, locationChoice, placesIn } from '../../ui/location-choice';
import { LocationFilter } from '../../ui/location-filter';
import { Page } from '../../ui/page';
import { Loaded } from '../../ui/query-states';
import { useUrlFilters } from '../../ui/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { ComplianceSections } from './compliance-sections';
import { ObservationsSection } from './observations-section';

const { day: _day, ...timeScales } = timeScaleLabels;

const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.catch('Last 7 Days'),
  moments: z.array(z.int()).catch([]),
  workerTypes: z.array(z.int()).catch([]),
  groupBy: z.enum(GROUPINGS).catch('moment'),
  timeScale: z.enum(['week', 'month', 'quarter', 'year']).catch('week'),
});

export function HandHygienePage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset } = useUrlFilters(filterSchema);
  const { location, dates, moments, workerTypes, groupBy, timeScale } = values;
  const { from: start, to: end } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), start, end, moments, workerTypes };
  const input = { ...filter, groupBy, timeScale };
  const report = useQuery(complianceReport, input);
  const buildPdf = useExport(complianceExport, input, 'pdf');
  const buildWorkbook = useExport(complianceExport, input, 'xlsx');

  return (
    <Page
      title="Hand Hygiene"
      actions={
        <>
          {can(workplace.user, 'observation.record') && (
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
        onReset={reset}
        chips={[
          ...locationChips(location, workplace, (choice) => set({ location: choice })),
          ...chipsFor(
            moments,
            (id) => textOf(workplace.moments, id),
            (ids) => set({ moments: ids }),
          ),
          ...chipsFor(
            workerTypes,
            (id) => textOf(workplace.workerTypes, id),
            (ids) => set({ workerTypes: ids }),
          ),
        ]}
        more={
          <>
            <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
            <EntryFilter
              label="Moment"
              entries={workplace.moments}
              value={moments}
              onChange={(ids) => set({ moments: ids })}
            />
            <EntryFilter
              label="HCW Type"
              entries={workplace.workerTypes}
              value={workerTypes}
              onChange={(ids) => set({ workerTypes: ids })}
            />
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
        {(data) => (
          <ComplianceSections
            report={data}
            dates={{ from: start, to: end }}
            groupLabel={groupingLabels[groupBy]}
            periodLabel={timeScales[timeScale]}
            graphControls={
              <>
                <InlineSelect
                  label="Group by"
                  labels={groupingLabels}
                  value={groupBy}
                  onChange={(picked) => set({ groupBy: picked })}
                />
                <InlineSelect
                  label="Time scale"
                  labels={timeScales}
                  value={timeScale}
                  onChange={(picked) => set({ timeScale: picked })}
                />
              </>
            }
            exportButton={
              <ExportButton label="Export Data" fileName="report.xlsx" what="Observations" build={buildWorkbook} />
            }
          />
        )}
      </Loaded>
      {report.data?.overall.total !== 0 && <ObservationsSection filter={filter} />}
    </Page>
  );
}
