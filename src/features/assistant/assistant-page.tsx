import { Paper, Select, SimpleGrid, Stack } from '@mantine/core';
import { IconChartBar, IconHistory, IconTemplate } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { useQuery } from '../../device/hooks/use-query';
import { chartHistory } from '../../domain/assistant/chart-queries';
import { drawChart } from '../../domain/assistant/draw';
import type { SavedChart } from '../../domain/assistant/saved-chart';
import { ChartOrTable } from '../../ui/chart/chart-or-table';
import { searchWith } from '../../ui/filters/address-filters';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { BackLink } from '../../ui/layout/back-link';
import { Offer } from '../../ui/layout/offer';
import { Page } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
import { TileLink } from '../../ui/layout/tile-link';
import { ReportNotices } from '../notices';
import { ChartForm } from './chart-form';
import { Chat } from './chat';

const viewSchema = z.object({
  form: z.enum(['template', 'custom']).nullable().catch(null),
  chartId: z.string().nullable().catch(null),
});

function Start({ latest }: { latest: SavedChart | undefined }): ReactElement {
  const to = (view: Partial<z.infer<typeof viewSchema>>): string => `/analysis/infection-ai${searchWith(view)}`;
  return (
    <SimpleGrid component="nav" aria-label="Start" cols={{ base: 1, md: 3 }} spacing="sm">
      <TileLink
        to={to({ form: 'template' })}
        icon={IconTemplate}
        title="Choose a template"
        description="Start from a common question"
      />
      <TileLink
        to={to({ form: 'custom' })}
        icon={IconChartBar}
        title="Build your own chart"
        description="Pick the datasets, and say what to show"
      />
      {latest && (
        <TileLink
          to={to({ chartId: latest.id })}
          icon={IconHistory}
          title="View chart history"
          description="Your own charts, with today's numbers"
        />
      )}
    </SimpleGrid>
  );
}

function Drawing({ chart: { description } }: { chart: SavedChart }): ReactElement {
  return (
    <Loaded query={useQuery(drawChart, description)} what="the chart">
      {({ drawn }) => (
        <Stack>
          {[...new Set(drawn.flatMap(({ notices }) => notices))].map((notice) => (
            <Offer key={notice}>{notice}</Offer>
          ))}
          {drawn.map(({ title, chart }, at) =>
            chart ? (
              <ChartOrTable key={at} chart={chart} />
            ) : (
              <Empty key={at} title={title}>
                There is nothing to draw for these dates and places.
              </Empty>
            ),
          )}
        </Stack>
      )}
    </Loaded>
  );
}

export function AssistantPage(): ReactElement {
  const { values, set } = useUrlFilters(viewSchema);
  const history = useQuery(chartHistory, {});
  const chart = history.data?.find(({ id }) => id === values.chartId);
  const show = (chartId: string | null): void => set({ form: null, chartId });
  return (
    <Stack gap="xs">
      <BackLink to="/analysis">All analyses</BackLink>
      <Page title="Infection AI">
        <Loaded query={history} what="your charts">
          {(charts) =>
            values.form ? (
              <ChartForm kind={values.form} onBack={() => show(null)} onMade={show} />
            ) : chart ? (
              <Stack>
                <ReportNotices facilityIds={chart.description.facilityIds} />
                <Paper withBorder p="md">
                  <Select
                    aria-label="Chart"
                    mb="md"
                    className="no-print"
                    allowDeselect={false}
                    data={charts.map(({ id, number, title }) => ({ value: id, label: `Chart #${number} - ${title}` }))}
                    value={chart.id}
                    onChange={show}
                  />
                  <Drawing chart={chart} />
                </Paper>
                <div className="no-print">
                  <Chat key={chart.id} chart={chart} onNew={() => show(null)} />
                </div>
              </Stack>
            ) : (
              <Start latest={charts[0]} />
            )
          }
        </Loaded>
      </Page>
    </Stack>
  );
}
