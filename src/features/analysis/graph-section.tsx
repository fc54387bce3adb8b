import { Group, SimpleGrid, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { uChart, type PickableChart, type Picked } from '../../domain/analysis/charts';
import { capitalized, perDays, showInterval, showValue } from '../../domain/analysis/summary-tables';
import type { Summary } from '../../domain/analysis/tabulate';
import type { QueryState } from '../../domain/core/query';
import { showCount } from '../../domain/text/count';
import { Chart } from '../../ui/chart/chart';
import { SiteKey } from '../../ui/chart/site-key';
import { Figure } from '../../ui/layout/figure';
import { Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';

function Headline({ summary: { totals, per }, counts }: { summary: Summary; counts: string }): ReactElement | null {
  const { count, residentDays, interval } = totals.total;
  return per === null ? null : (
    <SimpleGrid cols={{ base: 1, xs: 3 }} spacing="sm">
      <Figure
        label={capitalized(perDays(per))}
        value={showValue(totals.total, true)}
        note={interval ? `95%: ${showInterval(totals.total)}` : 'Over all these dates'}
      />
      <Figure label={capitalized(counts)} value={showCount(count)} note="The numerator" />
      <Figure
        label="Resident days"
        value={residentDays === null ? 'Unknown' : showCount(Math.round(residentDays))}
        note="The denominator"
      />
    </SimpleGrid>
  );
}

interface Props {
  summary: QueryState<Summary>;
  /** What it counts, in the plural. */
  counts: string;
  controls: ReactNode;
  chartOf: (summary: Summary) => PickableChart;
  /** Its labels are infection sites. */
  bySite: boolean;
  withControlChart?: boolean;
  onPick: (picked: Picked) => void;
}

export function GraphSection(props: Props): ReactElement {
  const { summary, counts, controls, chartOf, bySite, withControlChart, onPick } = props;
  const drawn = (pickable: PickableChart | undefined): ReactNode =>
    pickable && <Chart chart={pickable.chart} onPick={(category, series) => onPick(pickable.pick(category, series))} />;
  return (
    <Section title="Graph" collapsible>
      {controls && (
        <Group gap="md" style={{ rowGap: 8 }} className="no-print">
          {controls}
        </Group>
      )}
      <Loaded query={summary} what="the summary">
        {(data) => (
          <Stack>
            <Headline summary={data} counts={counts} />
            {data.groups.length === 0 ? (
              <Empty title={`No ${counts} match`}>
                <span className="no-print">Widen the dates or filters.</span>
              </Empty>
            ) : data.groups.every(({ cells }) => cells.every(({ value }) => value === null)) ? (
              <Empty title="No rate to draw">
                <span className="no-print">Enter the days under Manage Resident Days.</span>
              </Empty>
            ) : (
              <>
                {drawn(chartOf(data))}
                {bySite && <SiteKey names={[...data.groups, ...data.columns].map(({ label }) => label)} />}
                {withControlChart && drawn(uChart(data))}
              </>
            )}
          </Stack>
        )}
      </Loaded>
    </Section>
  );
}
