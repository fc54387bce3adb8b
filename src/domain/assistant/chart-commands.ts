import { z } from 'zod';
import { defineCall } from '../core/call';
import { defineCommand, type CommandContext } from '../core/command';
import { dateOrInstant, listId, newId, recordId } from '../core/fields';
import { check, invalid, Problem } from '../core/problem';
import { isPlainObject } from '../core/route';
import { found } from '../core/store';
import { NOT_IN_LIST } from '../lists/pick-lists';
import { zoneAmong } from '../people/about-person';
import { caseRights } from '../people/rights';
import { addDays, dateIn, daysBetween } from '../time/calendar';
import { chartsOf, chartViewSchema, readChartView } from './chart-queries';
import {
  datasetLabels,
  DATASETS,
  descriptionSchema,
  MOST_SERIES,
  newSeries,
  type ChartDescription,
} from './chart-terms/description';
import { describeChart, faultIn, readVocabulary, titleOf } from './chart-terms/vocabulary';
import { understand, type Understanding } from './chat/understand';
import { chartRecord, LONGEST_MESSAGE, type SavedChart } from './saved-chart';
import { chartTemplates, seriesOfTemplate } from './templates';
import { afterTurn, ignoring, MESSAGES_KEPT } from './turn';

const GENERATED =
  'Your chart has been generated. Ask here for any change, such as "by week", "only Cedar" or "as a line".';

const words = z.string().trim().max(LONGEST_MESSAGE);

/** A request in words; or a dataset, with words and a chart type. Clients name these fields in several ways. */
const requested = z.preprocess(
  (sent) => {
    if (!isPlainObject(sent)) return { series: sent };
    const [name, chartType] = [sent.dataset ?? sent.name, sent.chartType ?? sent.type].map((each) =>
      typeof each === 'string' ? each.toLowerCase() : each,
    );
    const dataset = DATASETS.find((key) =>
      [key, datasetLabels[key], ...datasetLabels[key].split('/')].some((each) => each.toLowerCase() === name),
    );
    return { dataset: dataset ?? name, chartType, series: sent.series ?? undefined };
  },
  z.object({
    dataset: z.enum(DATASETS).optional(),
    series: words.default(''),
    chartType: z.enum(['column', 'line', 'pie']).optional(),
  }),
);

const dateRange = z.preprocess(
  (sent) =>
    isPlainObject(sent) ? [sent.from ?? sent.start ?? sent.startDate, sent.to ?? sent.end ?? sent.endDate] : sent,
  z.tuple([dateOrInstant, dateOrInstant], 'Choose a first and a last date'),
);

export const generateChart = defineCommand({
  name: 'chart.generate',
  summary: 'Make a chart',
  right: caseRights.read,
  route: { method: 'PUT', path: '/api/ai/chart/generate' },
  input: z.object({
    id: newId,
    template: z
      .string()
      .max(250)
      .optional()
      .describe(`One of: ${Object.keys(chartTemplates).join('; ')}`),
    requestedSeries: z.array(requested).max(MOST_SERIES).default([]),
    dateRange: dateRange.optional().describe('By default, the last 90 days'),
    facilityIds: z.array(listId).max(200).default([]),
  }),
  output: chartViewSchema,
  async run({ id, template, requestedSeries, facilityIds, ...input }, context) {
    const { store, user, enteredAt } = context;
    if (facilityIds.some((each) => !user.facilityIds.includes(each))) throw new Problem('facility-forbidden');
    const vocabulary = await readVocabulary(store, user, enteredAt);
    const zone = await zoneAmong(user.facilityIds, context);
    const [from = '', last = ''] = input.dateRange?.map((end) => dateIn(end, zone)) ?? [
      addDays(vocabulary.today, -89),
      vocabulary.today,
    ];
    const to = last > vocabulary.today && from <= vocabulary.today ? vocabulary.today : last;
    const days = daysBetween(from, to);
    const fromTemplate = template === undefined ? [] : seriesOfTemplate(template, vocabulary);
    check({
      template: !fromTemplate && NOT_IN_LIST,
      requestedSeries: !template && requestedSeries.length === 0 && 'Choose at least one dataset',
    });

    let description: ChartDescription = {
      series: fromTemplate ?? [],
      from,
      to,
      timeScale: days <= 14 ? 'day' : days <= 100 ? 'week' : 'month',
      facilityIds,
      unitIds: [],
    };
    check({ dateRange: faultIn({ ...description, series: [] }, vocabulary) });
    const ignored = [];
    for (const [row, { dataset, series, chartType }] of requestedSeries.entries()) {
      const alone = { ...description, series: [newSeries(dataset ?? 'cases')] };
      const meant: Understanding = series
        ? understand(dataset ? `only ${series}` : series, alone, vocabulary)
        : { description: alone, ignored: [] };
      const [own] = meant.description?.series ?? [];
      const isOther = dataset !== undefined && own?.dataset !== dataset;
      // A dataset that was ticked is drawn whole, rather than not at all.
      if (!meant.description && !dataset) throw invalid({ [`requestedSeries.${row}.series`]: meant.why });
      const where = ({ from: first, to: end, facilityIds: homes, unitIds }: ChartDescription): string =>
        String([first, end, homes, ';', unitIds]);
      check({
        requestedSeries:
          requestedSeries.length > 1 &&
          meant.description &&
          where(meant.description) !== where(alone) &&
          'Dates and places are the same for every dataset. Choose them below, or in the chat',
      });
      const taken = meant.description && !isOther ? meant : { description: alone, ignored: [`"${series}"`] };
      ignored.push(...taken.ignored);
      description = {
        ...taken.description,
        series: [
          ...description.series,
          ...taken.description.series.map((each) => ({ ...each, chartType: chartType ?? each.chartType })),
        ],
      };
    }
    check({
      requestedSeries:
        description.series.length > MOST_SERIES
          ? `Choose at most ${MOST_SERIES} series`
          : faultIn(description, vocabulary),
    });
    await store.insert(chartRecord, {
      id,
      owner: user.username,
      number: ((await chartsOf(store, user.username))[0]?.number ?? 0) + 1,
      title: titleOf(description),
      description,
      madeForFacilityIds: facilityIds,
      messages: [
        {
          sender: 'assistant',
          message: `${describeChart(description, vocabulary)}${ignoring(ignored)} ${GENERATED.replace('Cedar', vocabulary.units[0]?.displayText ?? 'UTIs')}`,
        },
      ],
      understood: true,
    });
  },
  reply: ({ id }, context) => readChartView(id, context),
});

/** A message comes as its text, or with its sender. */
function usersWords(sent: unknown): unknown[] {
  if (!isPlainObject(sent)) return [sent];
  return typeof sent.sender !== 'string' || /^user$/i.test(sent.sender) ? [sent.message] : [];
}

const turnInput = z.object({
  chartId: recordId,
  messages: z
    .preprocess((sent) => [sent].flat().flatMap(usersWords), z.array(words).max(MESSAGES_KEPT))
    .default([])
    .describe("The user's messages. Only the last is new"),
  fromModel: descriptionSchema.nullish().describe('What a language model made of it; null if it did not understand'),
});

async function takeTurn(
  chart: SavedChart,
  message: string,
  fromModel: ChartDescription | null | undefined,
  { store, user, enteredAt }: CommandContext,
): Promise<void> {
  const vocabulary = await readVocabulary(store, user, enteredAt);
  await store.update(chartRecord, afterTurn(chart, message, fromModel, vocabulary));
}

const onChart = { right: caseRights.read, input: turnInput } as const;

export const sendMessage = defineCommand({
  ...onChart,
  name: 'chart.message',
  summary: 'Ask for a change to a chart',
  route: { method: 'POST', path: '/api/ai/chart/message' },
  output: z.string().describe('"generateChart" when the chart has changed; otherwise, why it has not'),
  async run({ chartId, messages, fromModel }, context) {
    const [chart, message = ''] = [await context.store.require(chartRecord, chartId), messages.at(-1)];
    check({ messages: !message && 'Type a message' });
    await takeTurn(chart, message, fromModel, context);
  },
  async reply({ chartId }, { store }) {
    const { understood, messages } = found(await store.get(chartRecord, chartId));
    return understood ? 'generateChart' : (messages.at(-1)?.message ?? '');
  },
});

export function isLastRequest({ messages }: SavedChart, message: string | undefined): boolean {
  return !message || messages.findLast(({ sender }) => sender === 'user')?.message === message;
}

export const regenerateChart = defineCommand({
  ...onChart,
  name: 'chart.regenerate',
  summary: 'Draw a chart again, after its last message if that is new',
  route: { method: 'PUT', path: '/api/ai/chart/regenerate' },
  output: chartViewSchema,
  async run({ chartId, messages, fromModel }, context) {
    const chart = await context.store.require(chartRecord, chartId);
    if (!isLastRequest(chart, messages.at(-1))) await takeTurn(chart, messages.at(-1) ?? '', fromModel, context);
  },
  reply: ({ chartId }, context) => readChartView(chartId, context),
});

export const interpretWithModel = defineCall({
  name: 'charts.interpret',
  summary: 'What the language model makes of a request. It stores nothing',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/ai/chart/interpret' },
  input: z.object({ description: descriptionSchema, message: words.min(1) }),
  output: z.object({ description: descriptionSchema.nullable() }),
});
