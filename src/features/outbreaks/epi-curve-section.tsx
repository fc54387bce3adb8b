import type { ReactElement } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import { epiCurve, outbreakSummary } from '../../domain/outbreaks/epi-curve';
import { timeScaleLabels, type TimeScale } from '../../domain/time/calendar';
import { ChartOrTable } from '../../ui/chart/chart-or-table';
import { InlineSelect } from '../../ui/fields/inline-select';
import { Section } from '../../ui/layout/page';
import { Empty, Loaded } from '../../ui/layout/query-states';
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
  return (
    <Section
      title="Outbreak Details"
      actions={<InlineSelect label="Group by" labels={timeScaleLabels} value={timeScale} onChange={onTimeScale} />}
    >
      {/* The last answer may be by another time scale, and must not be drawn under this one's labels. */}
      <Loaded query={summary.loading ? { ...summary, data: undefined } : summary} what="the outbreak summary">
        {(rows) => {
          if (rows.length === 0)
            return <Empty title="No cases to draw">The epi-curve appears with the first case.</Empty>;
          const chart = epiCurve(rows, { from: filter.onsetDateFrom, to: filter.onsetDateTo }, timeScale, settings);
          return <ChartOrTable chart={chart} />;
        }}
      </Loaded>
    </Section>
  );
}
