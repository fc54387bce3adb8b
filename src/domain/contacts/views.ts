import { z } from 'zod';
import { groupBy } from '../core/group-by';
import type { Reader } from '../core/store';
import { summaryTables } from '../outbreaks/exports';
import { undeleted } from '../people/about-person';
import { shiftWatches, type Watch, type WatchScope } from '../shifts/watches';
import { dateIn, formatDate } from '../time/calendar';
import { onTimeline, type Events } from '../views/timeline';
import { roundTasks, taskSchema, type TaskSource } from '../views/todays-round';
import { contactRecord } from './contact';
import { isSwabDue, Tracer, type ContactRow } from './contact-row';
import { describeExposure, describeSickCall, describeSwab, describeWatch, howLabels } from './describe-contact';
import { byUrgency } from './list-contacts';
import { readTracing } from './source';
import { contactsTable } from './summary';

const contactTask = taskSchema.extend({ kind: z.literal('contact'), contactIds: z.array(z.string()) });

export type ContactTask = z.infer<typeof contactTask>;

/** By person, and the most urgent first: the contacts that could be watched, or be owed a swab, on their day. */
async function recentContacts(
  store: Reader,
  isWanted: (personId: string) => boolean,
  dayOf: (personId: string) => string,
): Promise<Map<string, ContactRow[]>> {
  const contacts = undeleted(await store.all(contactRecord)).filter(({ personId }) => isWanted(personId));
  const tracer = new Tracer(await readTracing(store));
  const rows = [];
  for (const contact of contacts) {
    const day = dayOf(contact.personId);
    if (contact.swab === 'due' || (await tracer.mayBeWatched(contact, day)))
      rows.push(await tracer.rowOf(contact, day));
  }
  return groupBy(rows.toSorted(byUrgency), ({ personId }) => personId);
}

const labelsIn = (rows: readonly ContactRow[]): string => [...new Set(rows.map(({ label }) => label))].join(', ');

const lastToEnd = (rows: readonly ContactRow[]): ContactRow =>
  rows.reduce((a, b) => (b.watchEnds > a.watchEnds ? b : a));

/** One line for a person, however many sources they have. */
const contactsToWatch: TaskSource<typeof contactTask> = {
  schema: contactTask,
  async find({ store, reference, present, now, zoneOf }) {
    const { dateFormat } = reference.settings;
    const today = (personId: string): string => dateIn(now, zoneOf(personId));
    const tasks: ContactTask[] = [];
    for (const [personId, recent] of await recentContacts(store, (id) => present.has(id), today)) {
      const rows = recent.filter((row) => row.state === 'watching' || isSwabDue(row, today(personId)));
      if (rows.length === 0) continue;
      const last = lastToEnd(rows);
      const facts = [
        ...new Set(rows.map((row) => describeSickCall(row, dateFormat))),
        last.sharesRoom ? describeExposure(last, dateFormat) : describeWatch(last, dateFormat),
        ...new Set(rows.map((row) => describeSwab(row, dateFormat))),
      ];
      tasks.push({
        kind: 'contact',
        personId,
        contactIds: rows.map(({ id }) => id),
        title: labelsIn(rows),
        detail: facts.filter(Boolean).join('. '),
      });
    }
    return { tasks };
  },
};

/** It is read at the bedside, so it says what to look for and never whom it came from. */
async function contactWatches({ store, reference, facilityId, personIds, shift }: WatchScope): Promise<Watch[]> {
  const lastDay = dateIn(shift.until, reference.places.timeZone(facilityId));
  const watches = [];
  for (const [personId, recent] of await recentContacts(
    store,
    (id) => personIds.has(id),
    () => shift.date,
  )) {
    // Someone who has left since was here on that shift.
    const rows = recent.filter(
      ({ state, firstExposure }) => ['watching', 'left'].includes(state) && firstExposure <= lastDay,
    );
    if (rows.length === 0) continue;
    const until = formatDate(lastToEnd(rows).watchEnds, reference.settings.dateFormat);
    const swab = rows.some((row) => isSwabDue(row, shift.date)) ? ', swab due' : '';
    watches.push({ personId, label: `${labelsIn(rows)}, until ${until}${swab}` });
  }
  return watches;
}

/** A timeline has no today, so each is dated by its first exposure and says only what stays true. */
const contactEvents: Events = async ({ store, person }) => {
  const tracer = new Tracer(await readTracing(store));
  const events = [];
  for (const contact of undeleted(await store.find(contactRecord, 'personId', person.id))) {
    const row = await tracer.rowOf(contact, contact.lastShared ?? contact.firstExposure);
    if (row.state === 'setAside' || row.state === 'sourceDeleted') continue;
    const detail = [howLabels[row.how], row.source && `Exposed to ${row.source}`];
    events.push({ date: row.firstExposure, title: row.label, detail: detail.filter(Boolean).join('. ') });
    if (row.swab === 'taken' && row.swabDate && !row.swabResult)
      events.push({ date: row.swabDate, title: 'Swabbed as a contact', detail: row.label });
  }
  return events;
};

export const contributions = [
  onTimeline('contact', contactEvents, 45),
  roundTasks.add(contactsToWatch, 15),
  shiftWatches.add(contactWatches, 20),
  summaryTables.add(contactsTable, 10),
];
