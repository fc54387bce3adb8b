import { z } from 'zod';
import type { Analysis } from '../analysis/analysis';
import { summaryChart, uChart } from '../analysis/charts';
import { NO_RATE_NOTICE } from '../analysis/rating';
import { rateTable, showInterval, showValue } from '../analysis/summary-tables';
import type { Summary, SummaryCell } from '../analysis/tabulate';
import { caseRights } from '../case-record/rights';
import { infectionRates } from '../cases/case-analyses';
import { calendarDate, listId } from '../core/fields';
import { anyOf } from '../core/limits';
import { check } from '../core/problem';
import { defineQuery, type Query, type QueryContext } from '../core/query';
import { can } from '../core/rights';
import { complianceReport } from '../hand-hygiene/compliance-report';
import { coverageTable, immunizationCoverage } from '../immunizations/immunization-rates';
import { seasonDates, seasonLabel, seasonOf } from '../immunizations/seasons';
import { formatPercent } from '../numbers/percent';
import { outbreakFigures } from '../outbreaks/figures';
import { outbreakTitle } from '../outbreaks/outbreak';
import { allOutbreaks } from '../outbreaks/search-outbreaks';
import { staffRights } from '../people/rights';
import { Places } from '../places/places';
import { ppeCompliance } from '../ppe/ppe-queries';
import { ppeRights } from '../ppe/rights';
import type { Breakdown } from '../practice/breakdown';
import { describeInterval } from '../practice/tally';
import { readReference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { counted, seriesColor, type AxisChart, type ChartPlan } from '../reports/chart';
import { dateCell, tableOf, type Report, type Table } from '../reports/report';
import { addDays, addMonths, dateIn, earlier, formatDate, nextPeriod, periodOf } from '../time/calendar';
import { describeRange, type DateRange } from '../time/date-range';
import { findCourses, measureLabels, tallies } from '../treatments/stewardship';
import { daysOfTherapy } from '../treatments/treatment-analyses';

const PER = 1000;
const NO_DATA = 'No data';
const MONTHS_OF_TREND = 12;

/** Asks the app's own queries, so that no figure here can differ from its page. */
class Sources {
  constructor(
    readonly place: { facilityIds?: number[]; unitIds?: number[] },
    readonly context: QueryContext,
  ) {}

  ask<Input extends z.ZodType, Output extends z.ZodType>(
    query: Query<Input, Output>,
    input: object,
  ): Promise<z.output<Output>> {
    return query.run(query.input.parse({ ...this.place, ...input }), this.context);
  }

  infections({ from, to }: DateRange, groupBy = 'infectionSite'): Promise<Summary> {
    return this.summarize(infectionRates, { onsetDateFrom: from, onsetDateTo: to, groupBy });
  }

  antibiotics({ from, to }: DateRange): Promise<Summary> {
    const dates = { prescriptionStartDateFrom: from, prescriptionStartDateTo: to };
    return this.summarize(daysOfTherapy, { ...dates, systemic: true, per: PER, groupBy: 'classification' });
  }

  handHygiene({ from, to }: DateRange): Promise<Breakdown> {
    return this.ask(complianceReport, { start: from, end: to, timeScale: 'month' });
  }

  async ppe({ from, to }: DateRange): Promise<Breakdown | undefined> {
    return can(this.context.user, ppeRights.read) ? this.ask(ppeCompliance, { start: from, end: to }) : undefined;
  }

  private summarize(analysis: Analysis, input: object): Promise<Summary> {
    return analysis.summarize(analysis.input.parse({ ...this.place, ...input }), this.context);
  }
}

const byGroup = (title: string, words: [string, string], { groups, totals }: Summary): Table =>
  rateTable(
    title,
    words,
    PER,
    groups.map(({ label, total }) => [label, total]),
    totals.total,
  );

async function atAGlance(sources: Sources, ranges: [label: string, range: DateRange][]): Promise<Table> {
  const rate = (cell: SummaryCell, ...counts: [string, string]): string =>
    cell.value === null && cell.count === 0
      ? NO_DATA
      : `${showValue(cell, true)}${cell.interval ? ` (${showInterval(cell)})` : ''}\n${counted(cell.count, ...counts)}`;
  const share = (audit: Breakdown | undefined): string | null =>
    audit ? `${formatPercent(audit.overall.compliance)}\nn = ${audit.overall.total}` : null;
  const columns: (string | null)[][] = [];
  for (const [, range] of ranges) {
    const infections = rate((await sources.infections(range)).totals.total, 'case', 'cases');
    const { length: declared } = await sources.ask(allOutbreaks, {
      declaredDateRangeStart: range.from,
      declaredDateRangeEnd: range.to,
    });
    columns.push([
      infections,
      rate((await sources.antibiotics(range)).totals.total, 'day', 'days'),
      declared === 0 && infections === NO_DATA ? NO_DATA : String(declared),
      share(await sources.handHygiene(range)),
      share(await sources.ppe(range)),
    ]);
  }
  const labels = [
    'Infections per 1,000 resident days (95% interval)',
    'Antibiotic days per 1,000 resident days',
    'Outbreaks declared',
    'Hand hygiene compliance',
    'PPE compliance',
  ];
  const rows = labels.map((label, at) => [label, ...columns.map((column) => column[at] ?? null)]);
  return {
    title: 'At a glance',
    columns: ['Measure', ...ranges.map(([label]) => label)],
    rows: rows.filter((row) => row[1] !== null),
  };
}

async function outbreaksTable(sources: Sources, { from, to }: DateRange): Promise<Table> {
  const rows = [];
  for (const outbreak of await sources.ask(allOutbreaks, { declaredDateRangeEnd: to })) {
    if ((outbreak.resolvedDate ?? to) >= from)
      rows.push({ ...outbreak, ...(await sources.ask(outbreakFigures, { id: outbreak.id })) });
  }
  if (rows.length === 0) return { title: 'Outbreaks', columns: ['Outbreak'], rows: [['None was recorded']] };
  return tableOf<(typeof rows)[number]>(
    'Outbreaks, each with all its cases to date',
    [
      ['Outbreak', (row) => [outbreakTitle(row), row.facility, ...row.organism].join('\n')],
      ['Declared', (row) => dateCell(row.declaredDate)],
      ['Resolved', (row) => dateCell(row.resolvedDate) ?? 'Not yet'],
      ['Resident Cases', (row) => row.residentCases],
      ['Attack Rate', ({ residentAttackRate: { percent } }) => (percent === null ? null : { percent })],
      ['Staff Cases', (row) => row.staffCases],
      ['Deaths', (row) => row.deathCases],
    ],
    rows,
  );
}

function auditTable(title: string, { groups, overall }: Breakdown): Table {
  const shown = (percent: number | null): { percent: number } | string => (percent === null ? NO_DATA : { percent });
  return tableOf<(typeof groups)[number]>(
    title,
    [
      ['Moment', (row) => row.label],
      ['n', (row) => row.total],
      ['Compliance', (row) => shown(row.compliance)],
      ['95% Interval', (row) => describeInterval(row.complianceInterval) + (row.smallSample ? ', small sample' : '')],
      ['Strict', (row) => shown(row.strictCompliance)],
    ],
    groups,
    { ...overall, label: 'Total', periods: [] },
  );
}

function complianceTrend({ periods, overall }: Breakdown, target: number): AxisChart {
  return {
    kind: 'line',
    title: 'Hand hygiene by month',
    caption: `% of ${counted(overall.total, 'observation')}`,
    unit: 'percent',
    categories: periods.map(({ label, total }) => ({ label, n: total })),
    series: [{ name: 'Compliance', color: seriesColor(0), values: periods.map(({ compliance }) => compliance) }],
    targets: target > 0 ? [{ label: 'Target', value: target, color: '#1c7ed6' }] : [],
  };
}

/** From the first month that has a rate, because an empty column would read as no use. */
async function antibioticCharts(sources: Sources, trend: DateRange): Promise<ChartPlan[]> {
  const { columns, totals } = await sources.antibiotics(trend);
  const first = columns[totals.cells.findIndex(({ value }) => value !== null)];
  const rated = first && (await sources.antibiotics({ from: first.key, to: trend.to }));
  return rated && rated.groups.length > 0
    ? [summaryChart(rated, 'stacked', 'class', ['antibiotic day', 'antibiotic days']).chart]
    : [];
}

async function seasonCoverage(sources: Sources, lastDay: string): Promise<Table> {
  const season = seasonOf(lastDay);
  const rows = await sources.ask(immunizationCoverage, {
    status: ['C'],
    start: seasonDates(season).from,
    end: lastDay,
  });
  return coverageTable(`Vaccine coverage in ${seasonLabel(season)}, of those here at the period’s end`, rows);
}

const NOTES = [
  'An infection rate is the resident cases that began in the period, suspected or confirmed and of any origin, per 1,000 resident days. Its interval says how far chance alone could have moved it.',
  'An antibiotic day is one systemic antibacterial for one resident on one day. A start is without criteria when it did not meet the Loeb minimum criteria, or has no case.',
  'Compliance counts hands that were cleaned, or PPE steps that were done, even too briefly. Strict compliance counts only those done in full.',
];

export const committeeReport = defineQuery({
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
  output: z.custom<Report>(),
  async run({ timeScale, date, ...place }, context) {
    const reference = await readReference(context.store);
    const { settings, facilities } = reference;
    const today = dateIn(context.now, new Places(reference).timeZone(place.facilityIds?.[0] ?? facilities[0]?.id ?? 0));
    const named = (day: string): [string, DateRange] => {
      const period = periodOf(day, timeScale, 'ISO');
      const to = addDays(nextPeriod(period, timeScale, 'ISO').start, -1);
      const label = timeScale === 'month' ? formatDate(day, 'MMMM YYYY') : period.label;
      return [to < today ? label : `${label}, so far`, { from: period.start, to: earlier(to, today) }];
    };
    check({ date: date && date > today && 'Choose a period that has begun' });
    const [label, range] = named(date ?? addDays(named(today)[1].from, -1));
    const trend = { from: addMonths(`${range.to.slice(0, 7)}-01`, -MONTHS_OF_TREND), to: range.to };
    const sources = new Sources(place, context);

    const glance = await atAGlance(sources, [
      [label, range],
      named(addDays(range.from, -1)),
      named(addMonths(range.from, -12)),
    ]);
    context.progress?.(0.4);
    const [bySite, overTime] = [await sources.infections(range), await sources.infections(trend)];
    const control = uChart(overTime);
    const [ppe, handHygieneTrend] = [await sources.ppe(range), await sources.handHygiene(trend)];
    const { overall } = tallies((await findCourses({ ...place, start: range.from, end: range.to }, context)).begun);
    const staffCases = bySite.apart[0]?.total.count;
    context.progress?.(0.8);
    return {
      title: `Infection Prevention and Control Report: ${label}`,
      ...(await reportHeading(reference, context, place, {
        Period: [describeRange(range.from, range.to, settings.dateFormat)],
      })),
      charts: [],
      tables: [
        { ...glance, charts: control ? [{ ...control.chart, title: 'Infections by month' }] : [] },
        byGroup('Infections by site', ['Infection Site', 'cases'], bySite),
        byGroup('Infections by unit', ['Unit', 'cases'], await sources.infections(range, 'unit')),
        await outbreaksTable(sources, range),
        {
          ...auditTable('Hand hygiene', await sources.handHygiene(range)),
          charts:
            handHygieneTrend.periods.length > 1 ? [complianceTrend(handHygieneTrend, settings.handHygieneTarget)] : [],
        },
        ...(ppe ? [auditTable('PPE', ppe)] : []),
        {
          ...byGroup('Antibiotic use', ['Class', 'days'], await sources.antibiotics(range)),
          charts: await antibioticCharts(sources, trend),
        },
        {
          title: 'Stewardship',
          columns: Object.values(measureLabels),
          rows: [[overall.starts, overall.withoutCriteria, overall.asymptomaticBacteriuria, overall.overdue]],
        },
        await seasonCoverage(sources, range.to),
      ],
      notes: [
        ...(staffCases ? [`${counted(staffCases, 'staff case')} began in the period. They are in no rate.`] : []),
        ...(can(context.user, staffRights.read)
          ? []
          : ['Staff cases and staff vaccination are left out, because its author may not see them.']),
        ...(overTime.totals.total.value === null ? ['A period from before these records began has no rate.'] : []),
        ...bySite.notices.filter((notice) => notice !== NO_RATE_NOTICE),
        ...(control ? ['On the control chart, a month outside the dashed limits is unusual.'] : []),
        ...NOTES,
      ],
    };
  },
});
