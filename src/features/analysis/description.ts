import type { ComponentType, ReactNode } from 'react';
import type { z } from 'zod';
import type { Analysis } from '../../domain/analysis/analysis';
import type { AnalysisChart, PickableChart } from '../../domain/analysis/charts';
import type { Summary } from '../../domain/analysis/tabulate';
import type { TimeScale } from '../../domain/time/calendar';
import type { DateRange } from '../../domain/time/date-range';
import type { ChoiceFilter } from '../../ui/filters/choice-filters';
import type { DateChoice } from '../../ui/filters/date-range-filter';
import type { TableProps } from '../../ui/tables/table';
import type { Workplace } from '../../ui/workplace';

export type Details<Row> = Pick<TableProps<Row>, 'columns' | 'card' | 'actions' | 'onOpen'> & { dialogs?: ReactNode };

/** All that one analysis page has of its own. The first grouping, time scale and chart are its defaults. */
export interface PageDescription<Own extends z.ZodObject, Row> {
  analysis: Analysis<z.ZodObject, Row>;
  /** Its own filters, each with a `.catch(default)`. */
  own: Own;
  useChoices(values: z.output<Own>, groupBy: string): ChoiceFilter<z.output<Own>>[];
  dates: DateChoice;
  dateLabel(values: z.output<Own>): string;
  /** The query's input, besides the place, the grouping and the time scale. */
  inputFor(values: z.output<Own>, dates: Partial<DateRange>): object;
  groupBy?: string;
  /** A grouping that its filters rule out, and why. */
  ruledOut?(values: z.output<Own>): [groupBy: string, why: string] | undefined;
  timeScales: TimeScale[];
  timeScale?: TimeScale;
  charts: AnalysisChart[] | ((summary: Summary, workplace: Workplace) => PickableChart);
  /** The labels of its `measure` filter, which sits beside the graph. */
  measures?: Record<string, string>;
  withControlChart?: true;
  /** A row of buttons under the title. */
  Toolbar?: ComponentType;
  /** A section between the summary and the details. */
  Extra?: ComponentType<{ input: object }>;
  useDetails(): Details<Row>;
}
