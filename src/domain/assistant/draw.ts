import { z } from 'zod';
import type { Analysis } from '../analysis/analysis';
import { summaryChart } from '../analysis/charts';
import { named, ofSite } from '../analysis/groups';
import { Timeline } from '../analysis/periods';
import { tabulate, type Group, type Summary } from '../analysis/tabulate';
import { caseFrequency, infectionRates } from '../cases/case-analyses';
import { check } from '../core/problem';
import { defineQuery, type QueryContext } from '../core/query';
import { handHygiene } from '../hand-hygiene/compliance';
import { complianceReport } from '../hand-hygiene/compliance-report';
import type { OutbreakRow } from '../outbreaks/outbreak-row';
import { allOutbreaks } from '../outbreaks/search-outbreaks';
import { caseRights } from '../people/rights';
import { breakdownCharts } from '../practice/charts';
import { readReference } from '../reference/reference';
import type { ChartPlan } from '../reports/chart';
import { daysOfTherapy, medicationUsage } from '../treatments/treatment-analyses';
import {
  descriptionSchema,
  groupWords,
  isRate,
  type ChartDescription,
  type ChartSeries,
} from './chart-terms/description';
import {
  describeChart,
  faultIn,
  nameSeries,
  readVocabulary,
  sitesDrawn,
  type Vocabulary,
} from './chart-terms/vocabulary';
import { catheterChart } from './draw-catheters';
import { withTodaysNames, withUnlistedOrganisms } from './names-today';

const queryNames: Record<string, string | undefined> = {
  infectionType: 'infectionSiteSubType',
  organism: 'primaryOrganism',
  class: 'classification',
};

function analysed(
  series: ChartSeries,
  { from, to, ...shared }: ChartDescription,
  context: QueryContext,
): Promise<Summary> {
  const { dataset, measure, groupBy, sites, types, organisms, medications, classes, antibioticsOnly, who, confirmed } =
    series;
  const analysis: Analysis =
    dataset === 'cases'
      ? isRate(series)
        ? infectionRates
        : caseFrequency
      : measure === 'count'
        ? medicationUsage
        : daysOfTherapy;
  const input = analysis.input.parse({
    ...shared,
    groupBy: groupBy ? (queryNames[groupBy] ?? groupBy) : undefined,
    per: isRate(series) ? 1000 : undefined,
    personType: who ?? undefined,
    ...(dataset === 'cases'
      ? {
          onsetDateFrom: from,
          onsetDateTo: to,
          measure: measure === 'prevalence' ? measure : undefined,
          infectionSites: sites,
          infectionSiteSubTypes: types,
          primaryOrganisms: organisms,
          orDiagnosed: true,
          caseStatus: confirmed ?? undefined,
        }
      : {
          prescriptionStartDateFrom: from,
          prescriptionStartDateTo: to,
          medications,
          classifications: classes,
          systemic: antibioticsOnly || undefined,
        }),
  });
  return analysis.summarize(input, context);
}

async function outbreaksDeclared(
  series: ChartSeries,
  description: ChartDescription,
  context: QueryContext,
): Promise<Summary> {
  const { from, to, timeScale, facilityIds, unitIds } = description;
  const filter = {
    facilityIds,
    unitIds,
    infectionSites: series.sites,
    organisms: series.organisms,
    confirmed: series.confirmed ?? undefined,
  };
  const rows = await allOutbreaks.run({ ...filter, declaredDateRangeStart: from, declaredDateRangeEnd: to }, context);
  const reference = await readReference(context.store);
  const timeline = new Timeline([from, to], timeScale, { ...context, reference });
  const groupOf = (item: OutbreakRow): Group =>
    series.groupBy === 'facility' ? named(item.facility) : ofSite(item.typeValue, reference.sites);
  return tabulate(timeline.counting(rows, groupOf, ({ declaredDate }) => declaredDate));
}

async function handHygieneChart(
  { groupBy, chartType, workerTypes }: ChartSeries,
  { from, to, ...shared }: ChartDescription,
  context: QueryContext,
): Promise<ChartPlan | undefined> {
  const input = complianceReport.input.parse({
    ...shared,
    start: from,
    end: to,
    workerTypes,
    groupBy: groupBy ?? undefined,
  });
  const { overall, groups, periods } = await complianceReport.run(input, context);
  const breakdown = { overall, periods, groups: groupBy ? groups : [{ ...overall, label: 'Compliance', periods }] };
  const { settings } = await readReference(context.store);
  const view = { chartType, strict: false, groupLabel: '', periodLabel: '' };
  return overall.total > 0 ? breakdownCharts(breakdown, view, handHygiene, settings)[0] : undefined;
}

const drawnSchema = z.object({
  title: z.string(),
  chart: z.custom<ChartPlan>().nullable().describe('Null with no records'),
  notices: z.array(z.string()),
});

async function draw(
  asked: ChartSeries,
  description: ChartDescription,
  vocabulary: Vocabulary,
  context: QueryContext,
): Promise<z.infer<typeof drawnSchema>> {
  const organisms = await withUnlistedOrganisms(asked, description, context.store);
  const series = { ...asked, organisms, sites: sitesDrawn(asked, vocabulary) };
  const { dataset, measure, groupBy, chartType } = series;
  const title = nameSeries(asked);
  if (dataset === 'handHygiene') {
    const chart = await handHygieneChart(series, description, context);
    return { title, chart: chart ? { ...chart, title } : null, notices: [] };
  }
  if (dataset === 'catheters') {
    const { chart, notices } = await catheterChart(series, description, context);
    return { title, chart: chart && { ...chart, title }, notices };
  }
  const summary = await (dataset === 'outbreaks' ? outbreaksDeclared : analysed)(series, description, context);
  const counts = {
    outbreaks: ['outbreak', 'outbreaks'],
    cases: caseFrequency.counts,
    treatments: (measure === 'count' ? medicationUsage : daysOfTherapy).counts,
  } satisfies Record<string, [string, string]>;
  // A pie of one slice says nothing, so it keeps the analysis's usual groups.
  const shown = groupBy || chartType === 'pie' ? summary : { ...summary, groups: [summary.totals] };
  const { chart } = summaryChart(shown, chartType, groupBy ? groupWords[groupBy] : '', counts[dataset]);
  return { title, chart: summary.groups.length > 0 ? { ...chart, title } : null, notices: summary.notices };
}

export const drawingSchema = z.object({
  understood: z.string(),
  drawn: z.array(drawnSchema).describe('One for each series'),
});

export const drawChart = defineQuery({
  name: 'charts.draw',
  summary: "A chart's numbers, from the queries of the analysis pages",
  right: caseRights.read,
  route: { method: 'POST', path: '/api/ai/chart/draw' },
  input: descriptionSchema,
  output: drawingSchema,
  async run(given, context) {
    const vocabulary = await readVocabulary(context.store, context.user, context.now);
    const description = withTodaysNames(given, vocabulary);
    check({ description: faultIn(description, vocabulary) });
    const drawn = [];
    for (const series of description.series) drawn.push(await draw(series, description, vocabulary, context));
    return { understood: describeChart(description, vocabulary), drawn };
  },
});
