import { Paper, SimpleGrid, Stack, Switch } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { pickFields } from '../../domain/core/pick-fields';
import type { Breakdown } from '../../domain/practice/breakdown';
import { chartTypeLabels, type ChartType } from '../../domain/practice/charts';
import type { PracticeWords } from '../../domain/practice/practice-words';
import { shareOf } from '../../domain/practice/tally';
import { showCount } from '../../domain/text/count';
import { timeScaleLabels } from '../../domain/time/calendar';
import { InlineSelect } from '../../ui/fields/inline-select';
import { binding } from '../../ui/filters/use-url-filters';
import { Figure } from '../../ui/layout/figure';
import { Hint, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { BreakdownGraph, BreakdownTables } from './breakdown-views';
import { PRACTICE_SCALES, type PracticeValues } from './filters';
import { ShareFigure } from './share';

interface Props<Grouping extends string> {
  breakdown: Breakdown & { audits?: number };
  words: PracticeWords;
  seenLabel: string;
  /** The dates, in words. */
  range: string;
  groupingLabels: Record<Grouping, string>;
  chartTypes: readonly ChartType[];
  view: PracticeValues<Grouping>;
  onChange: (changes: Partial<PracticeValues<Grouping>>) => void;
  exportButton: ReactNode;
}

/** The headline figures, graph and summary of hand hygiene or PPE. */
export function BreakdownResults<Grouping extends string>(props: Props<Grouping>): ReactElement {
  const { breakdown, words, seenLabel, range, groupingLabels, chartTypes, view, onChange, exportButton } = props;
  const [{ overall }, bind] = [breakdown, binding(view, onChange)];
  const { groupBy, timeScale, chartType, strict } = view;
  if (overall.total === 0) {
    return (
      <Paper withBorder>
        <Empty title={`No observations match (${range})`}>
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
        <Figure label={seenLabel} value={showCount(breakdown.audits ?? overall.total)} note={range} />
      </SimpleGrid>
      <Section
        title="Graph"
        actions={
          <>
            <InlineSelect label="Group by" labels={groupingLabels} {...bind('groupBy')} />
            <InlineSelect
              label="Time scale"
              labels={pickFields(timeScaleLabels, PRACTICE_SCALES)}
              {...bind('timeScale')}
            />
            <InlineSelect label="Chart type" labels={pickFields(chartTypeLabels, chartTypes)} {...bind('chartType')} />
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
        <Hint>{words.notes.join(' ')}</Hint>
      </Section>
    </Stack>
  );
}
