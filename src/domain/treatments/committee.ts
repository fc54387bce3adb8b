import { summaryChart } from '../analysis/charts';
import { COMMITTEE_PER, rateAtAGlance, ratesByGroup, summaryFor } from '../analysis/committee-rates';
import type { Summary } from '../analysis/tabulate';
import type { ChartPlan } from '../reports/chart';
import type { DateRange } from '../time/date-range';
import type { Committee, CommitteeMeasure, CommitteeSection } from '../views/committee-report';
import { findCourses, measureLabels, tallies } from './stewardship';
import { daysOfTherapy } from './treatment-analyses';

function antibiotics({ from, to }: DateRange, committee: Committee): Promise<Summary> {
  const dates = { prescriptionStartDateFrom: from, prescriptionStartDateTo: to };
  return summaryFor(committee, daysOfTherapy, {
    ...dates,
    systemic: true,
    per: COMMITTEE_PER,
    groupBy: 'classification',
  });
}

export const antibioticMeasure: CommitteeMeasure = {
  label: 'Antibiotic days per 1,000 resident days',
  method:
    'An antibiotic day is one systemic antibacterial for one resident on one day. A start is without criteria when it did not meet the Loeb minimum criteria, or has no case.',
  of: async (range, committee) => rateAtAGlance(await antibiotics(range, committee), 'day', 'days'),
};

/** From the first month that has a rate, because an empty column would read as no use. */
async function antibioticCharts(committee: Committee): Promise<ChartPlan[]> {
  const { trend } = committee;
  const { columns, totals } = await antibiotics(trend, committee);
  const first = columns[totals.cells.findIndex(({ value }) => value !== null)];
  const rated = first && (await antibiotics({ from: first.key, to: trend.to }, committee));
  return rated && rated.groups.length > 0
    ? [summaryChart(rated, 'stacked', 'class', ['antibiotic day', 'antibiotic days']).chart]
    : [];
}

export const antibioticSection: CommitteeSection = async (committee) => {
  const { place, range } = committee;
  const use = ratesByGroup('Antibiotic use', ['Class', 'days'], await antibiotics(range, committee));
  const { overall } = tallies((await findCourses({ ...place, start: range.from, end: range.to }, committee)).begun);
  const rows = [[overall.starts, overall.withoutCriteria, overall.asymptomaticBacteriuria, overall.overdue]];
  return {
    tables: [
      { ...use, charts: await antibioticCharts(committee) },
      { title: 'Stewardship', columns: Object.values(measureLabels), rows },
    ],
  };
};
