import { z } from 'zod';
import { recordId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { compareText, found, type Reader } from '../core/store';
import { caseRights } from '../people/rights';
import { titleOf } from './chart-terms/vocabulary';
import { drawChart, drawingSchema } from './draw';
import { chartRecord, chartSchema, type SavedChart } from './saved-chart';

/** Its title follows a rename, as its description does. */
const titled = (chart: SavedChart): SavedChart => ({ ...chart, title: titleOf(chart.description) });

export async function chartsOf(store: Reader, owner: string): Promise<SavedChart[]> {
  return (await store.all(chartRecord))
    .filter((chart) => chart.owner === owner)
    .map(titled)
    .toSorted((a, b) => b.number - a.number || compareText(b.id, a.id));
}

export const chartHistory = defineQuery({
  name: 'charts.history',
  summary: "The caller's own charts, newest first",
  right: caseRights.read,
  route: { method: 'POST', path: '/api/ai/chart/summary' },
  input: z.object({}),
  output: z.array(chartSchema),
  run: (_, { store, user }) => chartsOf(store, user.username),
});

export const chartViewSchema = chartSchema
  .extend(drawingSchema.omit({ understood: true }).shape)
  .extend({ chartId: recordId });

export async function readChartView(chartId: string, context: QueryContext): Promise<z.infer<typeof chartViewSchema>> {
  const chart = found(await context.store.get(chartRecord, chartId));
  return { ...titled(chart), chartId, drawn: (await drawChart.run(chart.description, context)).drawn };
}

export const viewChart = defineQuery({
  name: 'charts.view',
  summary: "One of the caller's charts, with today's numbers and its chat",
  right: caseRights.read,
  route: { method: 'POST', path: '/api/ai/chart/view' },
  input: z.object({ chartId: recordId }),
  output: chartViewSchema,
  run: ({ chartId }, context) => readChartView(chartId, context),
});
