import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { summaryChart } from '../../domain/analysis/charts';
import { NOT_RESOLVED } from '../../domain/case-record/outcomes';
import { caseFrequency } from '../../domain/cases/case-analyses';
import { searchCases } from '../../domain/cases/search-cases';
import { dateShortcuts } from '../../domain/time/date-range';
import { ChartOrTable } from '../../ui/chart/chart-or-table';
import { SiteKey } from '../../ui/chart/site-key';
import { InlineSelect } from '../../ui/fields/inline-select';
import { useChosenPlace } from '../../ui/filters/chosen-place';
import type { placesIn } from '../../ui/filters/location-choice';
import { Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { Table } from '../../ui/tables/table';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { caseColumns } from '../cases';
import { RecentPanel } from './recent-panel';
import { SectionLink } from './section-link';

export type Place = ReturnType<typeof placesIn>;

const frequencyGroupings = { infectionSite: 'Infection Site', unit: 'Unit', facility: 'Facility' };
type Grouping = keyof typeof frequencyGroupings;

export function FrequencyPanel({
  place,
  groupBy,
  onGroupBy,
}: {
  place: Place;
  groupBy: Grouping;
  onGroupBy: (groupBy: Grouping) => void;
}): ReactElement {
  const workplace = useWorkplace();
  const { from, to } = dateShortcuts['Last 30 Days'](
    todayAt(workplace, place.facilityIds[0]),
    workplace.settings.weekSystem,
  );
  const asked = { ...place, onsetDateFrom: from, onsetDateTo: to, groupBy, timeScale: 'week', size: 1 };
  const frequency = useQuery(caseFrequency.page, asked, { shown: false });
  const groupLabel = frequencyGroupings[groupBy];
  return (
    <Section
      title="Infection Case Frequency"
      note="Last 30 days"
      actions={<InlineSelect label="Group by" labels={frequencyGroupings} value={groupBy} onChange={onGroupBy} />}
    >
      <Loaded query={frequency} what="case frequency">
        {({ summary }) =>
          summary.groups.length === 0 ? (
            <Text c="dimmed">No case began in the last 30 days.</Text>
          ) : (
            <>
              <ChartOrTable chart={summaryChart(summary, 'stacked', groupLabel, caseFrequency.counts).chart} />
              {groupBy === 'infectionSite' && <SiteKey names={summary.groups.map(({ label }) => label)} />}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

const COLUMNS = ['Name', 'Infection Site/Type', 'Onset Date', 'Precautions', 'Symptoms'];

interface RecentProps {
  kind: 'create' | 'update';
  place: Place;
  since: string;
  onOpen: (caseId: string) => void;
}

export function RecentCasesPanel({ kind, place, since, onOpen }: RecentProps): ReactElement {
  const location = useChosenPlace().place;
  const dates = { [`${kind}DateFrom`]: since };
  const cases = useQuery(searchCases, { ...place, ...dates, outcomes: [NOT_RESOLVED], size: 10 });
  const dashboardFilters = JSON.stringify({ ...dates, facIds: place.facilityIds, unitIds: place.unitIds, location });
  const title = kind === 'create' ? 'Cases Created' : 'Cases Updated';
  const columns = caseColumns(
    useWorkplace(),
    ({ id }) => onOpen(id),
    () => null,
  ).filter((column) => COLUMNS.includes(column.title));
  return (
    <RecentPanel
      title={title}
      nothing={cases.data?.totalElements === 0 && 'None in this time'}
      note={cases.data && `${cases.data.totalElements} not resolved`}
      link={
        <SectionLink
          to={`/surveillance?${new URLSearchParams({ dashboardFilters }).toString()}`}
          label={`View all ${title}`}
        >
          View all
        </SectionLink>
      }
    >
      <Loaded query={cases} what="infection cases">
        {({ content }) => <Table label={title} rows={content} columns={columns} onOpen={({ id }) => onOpen(id)} />}
      </Loaded>
    </RecentPanel>
  );
}
