import { z } from 'zod';
import { calendarDate, listId } from '../core/fields';
import { Hook } from '../core/hook';
import { anyOf } from '../core/limits';
import { check } from '../core/problem';
import type { Query, QueryContext } from '../core/query';
import { caseRights } from '../people/rights';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import type { ChartPlan } from '../reports/chart';
import { defineReport } from '../reports/define-report';
import { orSay } from '../reports/for-readers';
import type { Table } from '../reports/report';
import type { Settings } from '../settings/settings';
import { addDays, addMonths, dateIn, earlier, firstOfMonth, formatDate, nextPeriod, periodOf } from '../time/calendar';
import { describeRange, type DateRange } from '../time/date-range';

export const NO_DATA = 'No data';
const MONTHS_OF_TREND = 12;

/** What an area writes its part from. It asks the app's own queries, so that no figure can differ from its page. */
export interface Committee extends QueryContext {
  place: { facilityIds?: number[]; unitIds?: number[] };
  settings: Settings;
  range: DateRange;
  /** The months that lead up to the period, and the period. */
  trend: DateRange;
  ask: <Input extends z.ZodType, Output extends z.ZodType>(
    query: Query<Input, Output>,
    input: object,
  ) => Promise<z.output<Output>>;
}

/** A row of "At a glance". */
export interface CommitteeMeasure {
  label: string;
  /** How it is worked out. */
  method?: string;
  /** Null leaves the row out. `above` has the earlier rows of the same period. */
  of(
    range: DateRange,
    committee: Committee,
    above: ReadonlyMap<CommitteeMeasure, string | null>,
  ): Promise<string | null>;
}

export type CommitteeSection = (
  committee: Committee,
) => Promise<{ tables: Table[]; notes?: string[]; chartsAtAGlance?: ChartPlan[] }>;

export const committeeMeasures = new Hook<CommitteeMeasure>('views');
export const committeeSections = new Hook<CommitteeSection>('views');

async function atAGlance(
  measures: CommitteeMeasure[],
  ranges: [label: string, range: DateRange][],
  committee: Committee,
): Promise<Table> {
  const columns: Map<CommitteeMeasure, string | null>[] = [];
  for (const [, range] of ranges) {
    const cells = new Map<CommitteeMeasure, string | null>();
    for (const measure of measures) cells.set(measure, await measure.of(range, committee, cells));
    columns.push(cells);
  }
  const rows = measures.map((measure) => [measure.label, ...columns.map((cells) => cells.get(measure) ?? null)]);
  const table = {
    title: 'At a glance',
    columns: ['Measure', ...ranges.map(([label]) => label)],
    rows: rows.filter((row) => row[1] !== null),
  };
  const isEmpty = table.rows.every(([, ...cells]) => cells.every((cell) => cell?.startsWith(NO_DATA) ?? true));
  return orSay(table, 'Nothing was recorded in this period, or in those that it would be compared with.', isEmpty);
}

export const committeeReport = defineReport({
  name: 'analysis.committeeReport',
  summary: "The committee's report on a month or a quarter. It names no resident",
  right: caseRights.read,
  route: { method: 'POST', path: '/api/analysis/committee-report/export' },
  input: z.object({
    facilityIds: anyOf(listId).optional(),
    unitIds: anyOf(listId).optional(),
    timeScale: z.enum(['month', 'quarter']).default('month'),
    date: calendarDate.optional().describe('Any day of the period. By default, the last whole one'),
  }),
  async run({ timeScale, date, ...place }, context) {
    const reference = await readReference(context.store);
    const { settings, facilities } = reference;
    const today = dateIn(context.now, reference.places.timeZone(place.facilityIds?.[0] ?? facilities[0]?.id ?? 0));
    const named = (day: string): [string, DateRange] => {
      const period = periodOf(day, timeScale, 'ISO');
      const to = addDays(nextPeriod(period, timeScale, 'ISO').start, -1);
      const label = timeScale === 'month' ? formatDate(day, 'MMMM YYYY') : period.label;
      return [to < today ? label : `${label}, so far`, { from: period.start, to: earlier(to, today) }];
    };
    check({ date: date && date > today && 'Choose a period that has begun' });
    const [label, range] = named(date ?? addDays(named(today)[1].from, -1));
    const trend = { from: addMonths(firstOfMonth(range.to), -MONTHS_OF_TREND), to: range.to };
    const ask: Committee['ask'] = (query, input) => query.run(query.input.parse({ ...place, ...input }), context);
    const committee = { ...context, place, settings, range, trend, ask };

    const measures = context.catalogue.addedTo(committeeMeasures);
    const compared = [named(addDays(range.from, -1)), named(addMonths(range.from, -12))];
    const glance = await atAGlance(measures, [[label, range], ...compared], committee);
    context.progress?.(0.4);
    const sections = [];
    for (const section of context.catalogue.addedTo(committeeSections)) sections.push(await section(committee));
    context.progress?.(0.8);
    return {
      title: `Infection Prevention and Control Report: ${label}`,
      filedAs: 'Committee Report',
      ...(await reportHeading(
        reference,
        context,
        place,
        {
          Period: [describeRange(range.from, range.to, settings.dateFormat)],
        },
        [range.from, range.to],
      )),
      tables: [
        { ...glance, charts: sections.flatMap(({ chartsAtAGlance = [] }) => chartsAtAGlance) },
        ...sections.flatMap(({ tables }) => tables),
      ],
      notes: [...sections.flatMap(({ notes = [] }) => notes), ...measures.flatMap(({ method }) => method ?? [])],
    };
  },
});
