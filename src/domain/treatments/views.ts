import { z } from 'zod';
import { outstanding, type Outstanding } from '../census/open-records';
import type { Reader } from '../core/store';
import { beforeEnding } from '../edits/ended-by';
import { readEntries } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { formatDate } from '../time/calendar';
import { committeeMeasures, committeeSections } from '../views/committee-report';
import { onTimeline, type Events } from '../views/timeline';
import { roundTasks, taskSchema, type TaskSource } from '../views/todays-round';
import { antibioticMeasure, antibioticSection } from './committee';
import { withoutTimeOutEnd } from './course-end';
import { owedTimeOuts, treatmentRows } from './list-treatments';
import { courseName, lastDayOf, treatmentRecord, type Treatment } from './treatment';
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
      return { kind: 'timeOut', personId, treatment, title, detail };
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

export const contributions = [
  onTimeline('treatment', starts, 80),
  roundTasks.add(timeOuts, 40),
  outstanding.add(runningCourses, 20),
  committeeMeasures.add(antibioticMeasure, 20),
  committeeSections.add(antibioticSection, 50),
];
