import { z } from 'zod';
import { recordId } from '../core/fields';
import { Hook, type Contribution } from '../core/hook';
import { defineQuery } from '../core/query';
import type { RecordType, Stored } from '../core/record';
import { compareText, type Reader } from '../core/store';
import { undeleted, type AboutPerson } from '../people/about-person';
import { readPersonRow, type PersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { dateIn } from '../time/calendar';

const eventSchema = z.object({
  date: z.string(),
  kind: z.string(),
  title: z.string(),
  detail: z.string().nullish(),
  caseId: z.string().nullish(),
});

export type TimelineEvent = z.infer<typeof eventSchema>;

export interface TimelineSubject extends Reference {
  person: PersonRow;
  store: Reader;
  /** The day of an instant, where the person is. */
  day: (instant: string) => string;
}

/** Oldest first. */
export type Events = (subject: TimelineSubject) => Promise<Omit<TimelineEvent, 'kind'>[]>;

const sources = new Hook<{ kind: string; events: Events }>('views');

/** Within a day, events are in the order of their ranks. */
export function onTimeline(kind: string, events: Events, rank?: number): Contribution {
  return sources.add({ kind, events }, rank);
}

/** The events of each of the person's undeleted records of one kind. */
export function eventsOf<Fields extends AboutPerson>(
  type: RecordType<Fields>,
  describe: (
    record: Stored<Fields>,
    subject: TimelineSubject,
  ) => Omit<TimelineEvent, 'kind'> | Omit<TimelineEvent, 'kind'>[],
): Events {
  return async (subject) =>
    undeleted(await subject.store.find(type, 'personId', subject.person.id)).flatMap((record) =>
      describe(record, subject),
    );
}

const timelineOf = (kind: z.ZodType<string>): z.ZodType<{ personId: string; events: TimelineEvent[] }> =>
  z.object({ personId: z.string(), events: z.array(eventSchema.extend({ kind })) });

export const personTimeline = defineQuery({
  name: 'people.timeline',
  summary: 'Everything that has happened to one person, newest first',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/timeline' },
  input: z.object({ id: recordId }),
  output: timelineOf(z.string()),
  outputWith: (catalogue) => timelineOf(z.enum([...new Set(catalogue.addedTo(sources).map(({ kind }) => kind))])),
  shows: ({ personId }) => [personId],
  async run(input, context) {
    const { store, catalogue } = context;
    const [person, reference] = [await readPersonRow(input, context), await readReference(store)];
    const day = (instant: string): string => dateIn(instant, reference.places.timeZone(person.facilityId));
    const events: TimelineEvent[] = [];
    for (const { kind, events: read } of catalogue.addedTo(sources))
      for (const event of await read({ ...reference, person, store, day })) events.push({ ...event, kind });
    return { personId: person.id, events: events.toSorted((a, b) => compareText(a.date, b.date)).toReversed() };
  },
});
