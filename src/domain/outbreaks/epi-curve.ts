import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { NOT_RESOLVED } from '../case-record/outcomes';
import { caseFilter, findCases, type CaseFilter } from '../cases/case-filter';
import { groupBy } from '../core/group-by';
import { defineQuery, type QueryContext } from '../core/query';
import { can } from '../core/rights';
import { compareText } from '../core/store';
import { personTypeLabels } from '../people/person';
import { caseRights, staffRights } from '../people/rights';
import { timeScaleInput } from '../practice/breakdown';
import { readReference } from '../reference/reference';
import { counted, type AxisChart } from '../reports/chart';
import type { Settings } from '../settings/settings';
import { isAmong } from '../text/matching';
import { daysBetween, formatDate, periodOf } from '../time/calendar';
import { boundAsDate, describeRange, isBetweenDates, type DateRange } from '../time/date-range';
import { MOST_PERIODS, periodsSpanning, splitByPeriod, type Timing } from '../time/periods';
import { linksOf, type Link } from './link';
import { staffTotalsRecord, type curveFacts } from './staff-totals';

const rowSchema = z.object({
  year: z.int(),
  dategroup: z.int().describe('The number of the day, week, month or quarter within the year; or the year'),
  start: z.string().describe("The period's first day"),
  individualType: z.enum(['Resident', 'Staff']),
  total: z.int(),
});

type Row = z.infer<typeof rowSchema>;

type Counted = z.infer<typeof curveFacts> & Pick<Link, 'personType'>;

/** For a caller who may not see staff. A case that is in several of these outbreaks counts in the first. */
async function staffFromTotals(outbreakIds: readonly string[], { store, user }: QueryContext): Promise<Counted[]> {
  if (can(user, staffRights.read)) return [];
  const [cases, earlier] = [[] as Counted[], new Set<string>()];
  for (const id of new Set(outbreakIds)) {
    const totals = await store.get(staffTotalsRecord, id);
    for (const bar of totals?.curve.filter(({ alsoIn }) => !alsoIn.some((other) => earlier.has(other))) ?? [])
      cases.push(...Array.from({ length: bar.cases }, (): Counted => ({ ...bar, personType: 'Staff' })));
    if (totals) earlier.add(id);
  }
  return cases;
}

/** Cases of staff, or of another facility, that the caller may count but not see. They go by the place of onset, and by what a link repeats. */
async function unseenCases(filter: CaseFilter, context: QueryContext): Promise<Counted[]> {
  if (!filter.active) return [];
  const [{ store, timeZone }, { outbreakIds = [] }] = [context, filter];
  const links = (await Promise.all(outbreakIds.map((id) => linksOf(store, id)))).flat();
  const [from, to] = [boundAsDate(filter.onsetDateFrom, timeZone), boundAsDate(filter.onsetDateTo, timeZone)];
  const unseen = new Map<string, Link>();
  for (const link of links) if (!(await store.get(caseRecord, link.caseId))) unseen.set(link.caseId, link);
  return [...unseen.values(), ...(await staffFromTotals(outbreakIds, context))].filter(
    (link) =>
      link.personType === (filter.personType ?? link.personType) &&
      isAmong(filter.facilityIds, link.onsetFacilityId) &&
      isAmong(filter.unitIds, link.unitId) &&
      isBetweenDates(link.onsetDate, from, to) &&
      isAmong(filter.outcomes, link.outcome ?? NOT_RESOLVED) &&
      isAmong(filter.outcomeSubTypes, link.outcomeSubType) &&
      link.confirmed === (filter.caseStatus ?? link.confirmed),
  );
}

export const outbreakSummary = defineQuery({
  name: 'outbreaks.summary',
  summary: 'The epi-curve: cases by period of onset and individual type',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/infection/outbreak/summary' },
  input: caseFilter.extend({
    timeScale: timeScaleInput.default('day'),
  }),
  output: z.array(rowSchema),
  async run({ timeScale, ...filter }, context) {
    const reference = await readReference(context.store);
    const { weekSystem } = reference.settings;
    const seen = (await findCases(filter, reference, context)).cases.map(({ infection }) => infection);
    const onsets = [...seen, ...(await unseenCases(filter, context))].map(({ onsetDate, personType }) => ({
      date: onsetDate,
      individualType: personTypeLabels[personType],
    }));
    return [...splitByPeriod(onsets, { timeScale, weekSystem })]
      .flatMap(([start, inPeriod]) => {
        const { year, number: dategroup } = periodOf(start, timeScale, weekSystem);
        return [...groupBy(inPeriod, ({ individualType }) => individualType)].map(([individualType, cases]): Row => ({
          year,
          dategroup,
          start,
          individualType,
          total: cases.length,
        }));
      })
      .toSorted((a, b) => compareText(a.start, b.start) || compareText(a.individualType, b.individualType));
  },
});

/** Periods with no case are drawn too, out to both ends of `range`: the quiet days are what ends an outbreak. */
export function epiCurve(
  rows: readonly Row[],
  range: Partial<DateRange>,
  timeScale: Timing['timeScale'],
  { weekSystem, dateFormat }: Settings,
): AxisChart {
  const starts = rows.map(({ start }) => start);
  const ends = [range.from, range.to].flatMap((day) => (day ? periodOf(day, timeScale, weekSystem).start : []));
  // An end with a mistyped century must not cost the chart.
  const near = ends.filter((end) => Math.abs(daysBetween(end, starts[0] ?? range.to ?? end)) < MOST_PERIODS / 2);
  const periods = periodsSpanning([...near, ...starts], { timeScale, weekSystem });
  const byPeriod = groupBy(rows, ({ start }) => start);
  const totals = (type: Row['individualType']): number[] =>
    periods.map(({ start }) => byPeriod.get(start)?.find((row) => row.individualType === type)?.total ?? 0);
  const [residents, staff] = [totals('Resident'), totals('Staff')];
  // Days fit under their columns only without the year, which the caption then gives.
  const [first, last] = [periods[0]?.start, periods.at(-1)?.start];
  const dayFormat =
    first && last && daysBetween(first, last) >= 365 ? dateFormat : dateFormat.replace(/^YYYY.|.YYYY$/, '');
  let soFar = 0;
  const cumulative = residents.map((total, at) => (soFar += total + (staff[at] ?? 0)));
  return {
    kind: 'column',
    title: 'Cases by onset',
    caption: counted(soFar, 'case') + (timeScale === 'day' ? `, ${describeRange(first, last, dateFormat)}` : ''),
    unit: 'count',
    stacked: true,
    categories: periods.map(({ start, label }) => ({
      label: timeScale === 'day' ? formatDate(start, dayFormat) : label,
    })),
    series: [
      { name: 'Resident', color: '#1c7ed6', values: residents },
      { name: 'Staff', color: '#2f9e44', values: staff },
      { name: 'Cumulative', color: '#e03131', values: cumulative, role: 'cumulative' },
    ],
  };
}
