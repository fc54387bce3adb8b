import { SegmentedControl, SimpleGrid } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { IconRoute } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { complianceReport } from '../../domain/hand-hygiene/compliance-report';
import { seesHandHygienePage } from '../../domain/hand-hygiene/who-sees';
import { labRights } from '../../domain/labs/rights';
import { ppeCompliance } from '../../domain/ppe/ppe-queries';
import { ppeRights } from '../../domain/ppe/rights';
import { counted } from '../../domain/reports/chart';
import { addMs, HOUR_MS } from '../../domain/time/instants';
import { todaysRound } from '../../domain/views/todays-round';
import { searchWith } from '../../ui/filters/address-filters';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Page } from '../../ui/layout/page';
import { TileLink } from '../../ui/layout/tile-link';
import { useFeatures } from '../../ui/screens/feature';
import { useWorkplace } from '../../ui/workplace';
import { CaseDialog } from '../cases';
import { EarlyWarning } from '../early-warning';
import { ReviewsTile } from '../labs';
import { ReportNotices } from '../notices';
import { FrequencyPanel, OutbreaksPanel, RecentCasesPanel, type Place } from './case-panels';
import { CompliancePanel } from './compliance-panel';
import { LocationBar } from './use-location';

const REFRESH_MS = 5 * 60_000;
const WINDOW_HOURS = { '24 hours': 24, '7 days': 7 * 24 };

function RoundTile({ place, search }: { place: Place; search: string }): ReactElement {
  const { data, error } = useQuery(todaysRound, place, { shown: false });
  const tasks = data?.flatMap(({ stops }) => stops.flatMap((stop) => stop.tasks));
  const count = (kind: string): number => tasks?.filter((task) => task.kind === kind).length ?? 0;
  const waiting = useFeatures()
    .flatMap(({ roundTasks = {} }) => Object.entries(roundTasks))
    .map(([kind, { counts }]) => counted(count(kind), ...counts));
  return (
    <TileLink
      to={`/round${search}`}
      icon={IconRoute}
      title="Today's Round"
      description={tasks ? waiting.join(' · ') : (error ?? '…')}
    />
  );
}

function PpePanel({ asked, search }: { asked: Place & { start: string }; search: string }): ReactElement {
  return <CompliancePanel title="PPE" to={`/ppe${search}`} report={useQuery(ppeCompliance, asked)} />;
}

export function DashboardPage(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(
    z.object({
      location: locationChoice,
      timeWindow: z.enum(['24 hours', '7 days']).catch('24 hours'),
      groupBy: z.enum(['infectionSite', 'unit', 'facility']).catch('infectionSite'),
    }),
  );
  const { location, timeWindow, groupBy } = filters.values;
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), REFRESH_MS, { autoInvoke: true });
  const since = addMs(now, -WINDOW_HOURS[timeWindow] * HOUR_MS);
  const [place, search] = [placesIn(location, workplace), searchWith({ location })];
  const handHygiene = useQuery(complianceReport, { ...place, start: since });
  const editing = useDialog<string>('dashboard-case');

  return (
    <Page title="Dashboard">
      <EarlyWarning />
      <LocationBar filters={filters}>
        <SegmentedControl<typeof timeWindow>
          aria-label="Time window"
          data={['24 hours', '7 days']}
          value={timeWindow}
          onChange={(picked) => filters.set({ timeWindow: picked })}
        />
      </LocationBar>
      <ReportNotices facilityIds={place.facilityIds} />
      <RoundTile place={place} search={search} />
      {can(workplace.user, labRights.modify) && <ReviewsTile />}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <CompliancePanel
          title="Hand Hygiene"
          to={seesHandHygienePage(workplace.user, workplace.settings) ? `/hh${search}` : undefined}
          report={handHygiene}
        />
        {can(workplace.user, ppeRights.read) && <PpePanel asked={{ ...place, start: since }} search={search} />}
      </SimpleGrid>
      <FrequencyPanel place={place} groupBy={groupBy} onGroupBy={(picked) => filters.set({ groupBy: picked })} />
      <OutbreaksPanel place={place} />
      <RecentCasesPanel kind="create" place={place} location={location} since={since} onOpen={editing.open} />
      <RecentCasesPanel kind="update" place={place} location={location} since={since} onOpen={editing.open} />
      {editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />}
    </Page>
  );
}
