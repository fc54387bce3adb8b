import { z } from 'zod';
import { caseRights } from '../case-record/rights';
import { listId, recordId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { defineRecord } from '../core/record';
import { compareText, found, type Reader } from '../core/store';
import { labelsOf } from '../lists/storage';
import { descriptionSchema } from './chart-terms/description';
import { LIST_OF, titleOf } from './chart-terms/vocabulary';
import { drawChart, drawingSchema } from './draw';

export const LONGEST_MESSAGE = 500;

const messageSchema = z.object({
  sender: z.enum(['user', 'assistant']),
  message: z.string(),
  byModel: z.boolean().optional().describe('A language model worked out what was meant'),
});

const chartSchema = z.object({
  id: recordId,
  owner: z.string(),
  number: z.int().describe("Counts its owner's charts"),
  title: z.string(),
  description: descriptionSchema,
  earlier: z.array(descriptionSchema).optional().describe('What "undo" goes back to, oldest first'),
  madeForFacilityIds: z.array(listId).optional().describe('Those that a new question returns to. Empty for all'),
  messages: z.array(messageSchema),
  understood: z.boolean().describe('Whether the last request was'),
});

export type SavedChart = z.infer<typeof chartSchema>;

export const chartRecord = defineRecord({
  kind: 'chart',
  label: 'Chart',
  schema: chartSchema,
  right: caseRights.read,
  labels: ['description.series', 'earlier.series'].flatMap((within) =>
    labelsOf({ ...LIST_OF, withoutSites: 'sites' }, within),
  ),
  view: (chart, user) => (chart.owner === user.username ? chart : undefined),
});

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
