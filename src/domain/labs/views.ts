import { z } from 'zod';
import { outstanding, type Outstanding } from '../census/open-records';
import type { Reader } from '../core/store';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { addDays, formatDate } from '../time/calendar';
import { eventsOf, onTimeline } from '../views/timeline';
import { roundTasks, taskSchema, type TaskSource } from '../views/todays-round';
import { labRecord, storedLabSchema, type Lab } from './lab';

/** The slowest cultures take eight weeks. */
const PENDING_DAYS = 90;

const results = eventsOf(labRecord, (lab) => ({
  date: lab.collectionDate,
  title: `Lab result: ${lab.result}`,
  detail: [lab.source, lab.procedure, lab.organism].filter(Boolean).join(', '),
  caseId: lab.caseId,
}));

async function pendingAmong(labs: Lab[], store: Reader): Promise<Lab[]> {
  const { labResults } = await readLists(store, 'labResults');
  return undeleted(labs).filter(({ result }) => labResults.is(result, 'pending'));
}

const labTask = taskSchema.extend({ kind: z.literal('lab'), lab: storedLabSchema });

export type LabTask = z.infer<typeof labTask>;

const pendingResults: TaskSource<typeof labTask> = {
  schema: labTask,
  async find({ store, reference, everyone, yesterday }) {
    const recent = await store.find(labRecord, 'date', { from: addDays(yesterday, -PENDING_DAYS) });
    // A result matters after a discharge too: to the next home, and to those who shared the room.
    const labs = (await pendingAmong(recent, store)).filter(({ personId }) => everyone.has(personId));
    const tasks = labs.map((lab): LabTask => {
      const detail = [lab.source, `collected ${formatDate(lab.collectionDate, reference.settings.dateFormat)}`]
        .filter(Boolean)
        .join(', ');
      return { kind: 'lab', personId: lab.personId, lab, title: 'Lab result pending', detail };
    });
    return { tasks };
  },
};

const pendingSpecimens: Outstanding = {
  list: 'pendingLabs',
  async openOn(personId, _date, _reference, { store }) {
    const labs = await pendingAmong(await store.find(labRecord, 'personId', personId), store);
    return labs.map(({ id, source, collectionDate }) => ({
      id,
      title: source ?? 'Specimen',
      first: collectionDate,
      last: null,
    }));
  },
};

export const contributions = [
  onTimeline('lab', results, 70),
  roundTasks.add(pendingResults, 30),
  outstanding.add(pendingSpecimens),
];
