import { z } from 'zod';
import { summaryChart } from '../analysis/charts';
import { COMMITTEE_PER, rateAtAGlance, ratesByGroup, summaryFor } from '../analysis/committee-rates';
import type { Summary } from '../analysis/tabulate';
import { outstanding, type Outstanding } from '../census/open-records';
import type { Reader } from '../core/store';
import { beforeEnding } from '../edits/ended-by';
import { readEntries } from '../lists/storage';
import { undeleted } from '../people/about-person';
import type { ChartPlan } from '../reports/chart';
import { orSay } from '../reports/for-readers';
import { formatDate } from '../time/calendar';
import type { DateRange } from '../time/date-range';
import {
  committeeMeasures,
  committeeSections,
  type Committee,
  type CommitteeMeasure,
  type CommitteeSection,
} from '../views/committee-report';
import { onTimeline, type Events } from '../views/timeline';
import { roundTasks, taskSchema, type TaskSource } from '../views/todays-round';
import { withoutTimeOutEnd } from './course-end';
import { owedTimeOuts, treatmentRows } from './list-treatments';
import { findCourses, measureLabels, tallies } from './stewardship';
import { courseName, lastDayOf, treatmentRecord, type Treatment } from './treatment';
import { daysOfTherapy } from './treatment-analyses';
import { treatmentRowSchema } from './treatment-row';

async function namedCourses(personId: string, store: Reader): Promise<(Treatment & { displayText: string })[]> {
  const medications = await readEntries(store, 'medications');
  return (await store.find(treatmentRecord, 'personId', personId)).map((course) => ({
    ...course,
    displayText: courseName(course, medications),
  }));
}

const starts: Events = async ({ store, person, settings }) =>
  undeleted(await namedCourses(person.id, store)).map(({ startDate, endDate, displayText, caseId }) => ({
    date: startDate,
    title: `Start of ${displayText}`,
    detail: endDate && `until ${formatDate(endDate, settings.dateFormat)}`,
    caseId,
  }));

const timeOutTask = taskSchema.extend({ kind: z.literal('timeOut'), treatment: treatmentRowSchema });

export type TimeOutTask = z.infer<typeof timeOutTask>;

const timeOuts: TaskSource<typeof timeOutTask> = {
  schema: timeOutTask,
  async find(round) {
    const tasks = (await owedTimeOuts([...round.present.keys()], round)).map((treatment): TimeOutTask => {
      const { personId, timeOut, medication, startDate, endDate } = treatment;
      const detail =
        timeOut === 'missed' && endDate
          ? `${medication} ended ${formatDate(endDate, round.reference.settings.dateFormat)}`
          : `${round.dayOf(personId, startDate)} of ${medication}`;
      const title = `Antibiotic time-out ${timeOut === 'due' ? 'due' : 'overdue'}`;
      return { kind: 'timeOut', personId, treatment, title, detail, ...(timeOut === 'missed' && { earlier: true }) };
    });
    return { tasks };
  },
};

const runningCourses: Outstanding = {
  list: 'treatments',
  async openOn(personId, date, _reference, context) {
    const courses = undeleted(await context.store.find(treatmentRecord, 'personId', personId));
    const running = await treatmentRows(
      courses.filter((course) => (lastDayOf(course) ?? '9') > date),
      context,
    );
    return running.map(({ id, medication, startDate, endDate }) => ({
      id,
      title: medication,
      first: startDate,
      last: endDate,
    }));
  },
  endedBy: async ({ id, personId }, store) =>
    beforeEnding((await store.find(treatmentRecord, 'personId', personId)).map(withoutTimeOutEnd), id),
  chosenIn: {
    path: 'endTreatmentIds',
    label: 'Treatments ended',
    names: (personId, { store }) => namedCourses(personId, store),
  },
};

function antibiotics({ from, to }: DateRange, committee: Committee): Promise<Summary> {
  const dates = { prescriptionStartDateFrom: from, prescriptionStartDateTo: to };
  return summaryFor(committee, daysOfTherapy, {
    ...dates,
    systemic: true,
    per: COMMITTEE_PER,
    groupBy: 'classification',
  });
}

const antibioticMeasure: CommitteeMeasure = {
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

const antibioticSection: CommitteeSection = async (committee) => {
  const { place, range } = committee;
  const use = ratesByGroup('Antibiotic use', ['Class', 'days'], await antibiotics(range, committee));
  const { overall } = tallies((await findCourses({ ...place, start: range.from, end: range.to }, committee)).begun);
  const rows = [[overall.starts, overall.withoutCriteria, overall.asymptomaticBacteriuria, overall.overdue]];
  return {
    tables: [
      { ...use, charts: await antibioticCharts(committee) },
      orSay(
        { title: 'Stewardship', columns: Object.values(measureLabels), rows },
        'No antibiotic was started in this period.',
        !rows.flat().some(Boolean),
      ),
    ],
  };
};

export const contributions = [
  onTimeline('treatment', starts, 80),
  roundTasks.add(timeOuts, 40),
  outstanding.add(runningCourses, 20),
  committeeMeasures.add(antibioticMeasure, 20),
  committeeSections.add(antibioticSection, 50),
];
