import { Group, SegmentedControl, Title } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { complianceReport } from '../../domain/hand-hygiene/compliance-report';
import { seesHandHygienePage } from '../../domain/hand-hygiene/who-sees';
import { ppeCompliance } from '../../domain/ppe/ppe-queries';
import { ppeRights } from '../../domain/ppe/rights';
import { addMs, HOUR_MS } from '../../domain/time/instants';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Page } from '../../ui/layout/page';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { CaseDialog } from '../cases';
import { EarlyWarning } from '../early-warning';
import { InboxSummary } from '../inbox';
import { ReportNotices } from '../notices';
import { FrequencyPanel, RecentCasesPanel, type Place } from './case-panels';
import { CompliancePanel } from './compliance-panel';
import { DuePanel } from './due-panel';
import { OutbreaksPanel } from './outbreaks-panel';
import { useLocationPanel } from './use-location';
import classes from './dashboard.module.css';

const REFRESH_MS = 5 * 60_000;
const WINDOW_HOURS = { '24 hours': 24, '7 days': 7 * 24 };

const filterSchema = z.object({
  timeWindow: z.enum(['24 hours', '7 days']).catch('24 hours'),
  groupBy: z.enum(['infectionSite', 'unit', 'facility']).catch('infectionSite'),
});

type Asked = Place & { start: string };

function HandHygienePanel(asked: Asked): ReactElement {
  const { user, settings } = useWorkplace();
  const to = seesHandHygienePage(user, settings) ? '/hh' : undefined;
  return <CompliancePanel title="Hand Hygiene" to={to} report={useQuery(complianceReport, asked)} />;
}

function PpePanel(asked: Asked): ReactElement {
  return <CompliancePanel title="PPE" to="/ppe" report={useQuery(ppeCompliance, asked)} />;
}

/** What is wrong now, then what is due, then trends. */
export function DashboardPage(): ReactElement {
  const [workplace, { place, button, panel }] = [useWorkplace(), useLocationPanel()];
  const { values, bind } = useUrlFilters(filterSchema);
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), REFRESH_MS, { autoInvoke: true });
  const since = addMs(now, -WINDOW_HOURS[values.timeWindow] * HOUR_MS);
  const editing = useDialog<string>('dashboard-case');

  return (
    <Page title="Dashboard" note={showDate(workplace, todayAt(workplace, place.facilityIds[0]))} actions={button}>
      {panel}
      <OutbreaksPanel place={place} />
      <EarlyWarning />
      <InboxSummary {...place} />
      <ReportNotices facilityIds={place.facilityIds} />
      <DuePanel place={place} />
      <FrequencyPanel place={place} groupBy={values.groupBy} onGroupBy={bind('groupBy').onChange} />
      <Group justify="space-between" gap="xs">
        <Title order={2}>In the last {values.timeWindow}</Title>
        <SegmentedControl<typeof values.timeWindow>
          className="no-print"
          aria-label="Time window"
          data={['24 hours', '7 days']}
          {...bind('timeWindow')}
        />
      </Group>
      <div className={classes.panels}>
        <HandHygienePanel {...place} start={since} />
        {can(workplace.user, ppeRights.read) && <PpePanel {...place} start={since} />}
        <RecentCasesPanel kind="create" place={place} since={since} onOpen={editing.open} />
        <RecentCasesPanel kind="update" place={place} since={since} onOpen={editing.open} />
      </div>
      {editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />}
    </Page>
  );
}
