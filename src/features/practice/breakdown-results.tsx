import { Paper, SimpleGrid, Stack, Switch, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { z } from 'zod';
import type { Breakdown } from '../../domain/practice/breakdown';
import { CHART_TYPES, chartTypeLabels, type ChartType } from '../../domain/practice/charts';
import type { PracticeWords } from '../../domain/practice/practice-words';
import { shareOf } from '../../domain/practice/tally';
import { showCount } from '../../domain/text/count';
import { timeScaleLabels } from '../../domain/time/calendar';
import { InlineSelect } from '../../ui/fields/inline-select';
import { only } from '../../ui/fields/options';
import { Figure } from '../../ui/layout/figure';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { BreakdownGraph, BreakdownTables } from './breakdown-views';
import { ShareFigure } from './share';

const TIME_SCALES = ['week', 'month', 'quarter', 'year'] as const;

export const viewSchema = z.object({
  timeScale: z.enum(TIME_SCALES).catch('week'),
  chartType: z.enum(CHART_TYPES).catch('stacked'),
  strict: z.boolean().catch(false),
});

type View<Grouping> = z.infer<typeof viewSchema> & { groupBy: Grouping };

interface Props<Grouping extends string> {
  breakdown: Breakdown;
  words: PracticeWords;
  /** The third headline figure: how much was seen. */
  seen: { label: string; count: number; range: string };
  groupingLabels: Record<Grouping, string>;
  chartTypes: readonly ChartType[];
  view: View<Grouping>;
  onChange: (changes: Partial<View<Grouping>>) => void;
  exportButton: ReactNode;
}

/** The headline figures, graph and summary of either audit. */
export function BreakdownResults<Grouping extends string>(props: Props<Grouping>): ReactElement {
  const { breakdown, words, seen, groupingLabels, chartTypes, view, onChange, exportButton } = props;
  const { overall } = breakdown;
  const { groupBy, timeScale, chartType, strict } = view;
  if (overall.total === 0) {
    return (
      <Paper withBorder>
        <Empty title={`No observations match (${seen.range})`}>
          Widen the dates or filters, or record some on the Observe screen.
        </Empty>
      </Paper>
    );
  }

  const [groupLabel, periodLabel] = [groupingLabels[groupBy], timeScaleLabels[timeScale]];
  const shown = { breakdown, words, groupLabel, periodLabel, chartType, strict };
  return (
    <Stack>
      <SimpleGrid cols={{ base: 2, xs: 3 }} spacing="sm" verticalSpacing="sm">
        <ShareFigure label="Compliance" share={shareOf(overall, false)} of={words.done} />
        <ShareFigure label="Strict compliance" share={shareOf(overall, true)} of="complete" />
        <Figure label={seen.label} value={showCount(seen.count)} note={seen.range} />
      </SimpleGrid>
      <Section
        title="Graph"
        actions={
          <>
            <InlineSelect
              label="Group by"
              labels={groupingLabels}
              value={groupBy}
              onChange={(picked) => onChange({ groupBy: picked })}
            />
            <InlineSelect
              label="Time scale"
              labels={only(timeScaleLabels, TIME_SCALES)}
              value={timeScale}
              onChange={(picked) => onChange({ timeScale: picked })}
            />
            <InlineSelect
              label="Chart type"
              labels={only(chartTypeLabels, chartTypes)}
              value={chartType}
              onChange={(picked) => onChange({ chartType: picked })}
            />
          </>
        }
      >
        <BreakdownGraph {...shown} />
      </Section>
      <Section
        title="Summary"
        actions={
          <>
            <Switch
              label="Show strict compliance"
              checked={strict}
              onChange={(event) => onChange({ strict: event.currentTarget.checked })}
            />
            {exportButton}
          </>
        }
      >
        <BreakdownTables {...shown} />
        <Text c="dimmed" size="sm">
          {words.notes.join(' ')}
        </Text>
      </Section>
    </Stack>
  );
}
