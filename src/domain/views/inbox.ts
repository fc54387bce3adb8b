import { z } from 'zod';
import { recordId } from '../core/fields';
import { Hook } from '../core/hook';
import { defineQuery, type QueryContext } from '../core/query';
import { byId, compareText } from '../core/store';
import { findPeople, peopleFilter } from '../people/people-filter';
import { personRecord, type Person } from '../people/person';
import { personRow, personRowSchema } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';

export const inboxItemSchema = z.object({
  key: z.string().describe('The same while it waits, and another once it has been corrected'),
  kind: z.string(),
  facilityId: z.int().nullable().describe('Whose inbox it is in. Null for a message that names no facility'),
  personId: z.string().nullable(),
  title: z.string(),
  detail: z.string(),
  urgent: z.boolean(),
  since: z.string().describe('When it began to wait'),
});

/** Its area adds what its actions need. */
export type InboxItem = z.infer<typeof inboxItemSchema>;

const inboxFilter = peopleFilter.pick({ facilityIds: true, unitIds: true }).extend({ personId: recordId.optional() });

export interface InboxScope extends QueryContext, z.infer<typeof inboxFilter> {
  reference: Reference;
  /** Those of the chosen places, whether or not they are still there. */
  everyone: ReadonlyMap<string, Person>;
}

export interface InboxSource<Schema extends z.ZodObject = z.ZodObject> {
  schema: Schema;
  find(scope: InboxScope): Promise<(InboxItem & z.infer<Schema>)[]>;
}

/** Urgent items come first, then each source's in the order of their ranks, and then the oldest. */
export const inboxSources = new Hook<InboxSource>('views');

const withPerson = { person: personRowSchema.nullable() };
const rowSchema = inboxItemSchema.extend(withPerson);

export type InboxRow<Item extends InboxItem = InboxItem> = Item & z.infer<typeof rowSchema>;

export const listInbox = defineQuery({
  name: 'inbox.list',
  summary: 'What waits for a person, urgent items first',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/inbox' },
  input: inboxFilter,
  output: z.array(rowSchema),
  outputWith(catalogue) {
    const kinds = catalogue.addedTo(inboxSources).map(({ schema }) => schema.extend(withPerson));
    return z.array(z.discriminatedUnion('kind', kinds as unknown as [z.ZodObject]));
  },
  shows: (items) => items.flatMap(({ personId }) => personId ?? []),
  async run(filter, context) {
    const reference = await readReference(context.store);
    const people = await findPeople(context.store, filter, reference.places);
    const everyone = byId(people.filter(({ id }) => id === (filter.personId ?? id)));
    const items: InboxItem[] = [];
    for (const source of context.catalogue.addedTo(inboxSources)) {
      const found = await source.find({ ...context, ...filter, reference, everyone });
      items.push(...found.toSorted((a, b) => compareText(a.since, b.since) || compareText(a.key, b.key)));
    }
    const rows: InboxRow[] = [];
    for (const item of items.toSorted((a, b) => Number(b.urgent) - Number(a.urgent))) {
      const person =
        item.personId && (everyone.get(item.personId) ?? (await context.store.get(personRecord, item.personId)));
      rows.push({ ...item, person: person ? personRow(person, reference.places) : null });
    }
    return rows;
  },
});
