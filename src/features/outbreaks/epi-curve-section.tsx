import { Button } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { timeScaleLabels, type TimeScale } from '../../domain/core/calendar';
import { epiCurve, outbreakSummary } from '../../domain/outbreaks/epi-curve';
import { Chart } from '../../ui/chart/chart';
import { InlineSelect } from '../../ui/inline-select';
import { Section } from '../../ui/page';
import { Empty, Loaded } from '../../ui/query-states';
import { Table } from '../../ui/table';
import { useWorkplace } from '../../ui/workplace';
import type { caseFilterOf } from './case-filter-bar';

interface Props {
  filter: ReturnType<typeof caseFilterOf>;
  timeScale: TimeScale;
  onTimeScale: (timeScale: TimeScale) => void;
}

export function EpiCurveSection({ filter, timeScale, onTimeScale }: Props): ReactElement {
  const { settings } = useWorkplace();
  const summary = useQuery(outbreakSummary, { ...filter, timeScale });
  const [asTable, { toggle }] = useDisclosure();
  return (
    <Section
      title="Outbreak Details"
      actions={
        <>
          <InlineSelect label="Group by" labels={timeScaleLabels} value={timeScale} onChange={onTimeScale} />
          <Button variant="default" onClick={toggle}>
            {asTable ? 'Show chart' : 'Show table'}
          </Button>
        </>
      }
    >
      {/* The last answer may be by another time scale, and must not be drawn under this one's labels. */}
      <Loaded query={summary.loading ? { ...summary, data: undefined } : summary} what="the outbreak summary">
        {(rows) => {
          if (rows.length === 0)
            return <Empty title="No cases to draw">The epi-curve appears with the first case.</Empty>;
          const chart = epiCurve(rows, { from: filter.onsetDateFrom, to: filter.onsetDateTo }, timeScale, settings);
          return asTable ? (
            <Table
              label="Cases by onset"
              rows={chart.categories.map(({ label }, at) => ({ label, at }))}
              rowKey={({ label }) => label}
              columns={[
                { title: timeScaleLabels[timeScale], cell: ({ label }) => label },
                ...chart.series.map(({ name, values }) => ({
                  title: name,
                  numeric: true,
                  cell: ({ at }: { at: number }) => values[at],
                })),
              ]}
            />
          ) : (
            <Chart chart={chart} />
          );
        }}
      </Loaded>
    </Section>
  );
}
