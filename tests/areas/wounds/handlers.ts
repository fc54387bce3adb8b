import { z } from 'zod';
import { placedOn } from '../../../src/domain/census/place-of';
import { defineCommand } from '../../../src/domain/core/command';
import { calendarDate, newId, recordId, requiredText } from '../../../src/domain/core/fields';
import { defineQuery } from '../../../src/domain/core/query';
import { found } from '../../../src/domain/core/store';
import { field, wordsFor } from '../../../src/domain/edits/entry-words';
import { about, requirePerson } from '../../../src/domain/people/about-person';
import { nameOf } from '../../../src/domain/people/words';
import type { WordsContext } from '../../../src/domain/reference/words-context';
import { woundRecord, woundRights, woundSchema } from './wound';

export const recordWound = defineCommand({
  name: 'wound.record',
  summary: 'Record a wound',
  right: woundRights.record,
  route: { method: 'POST', path: '/api/wounds' },
  input: z.object({ id: newId, personId: recordId, site: requiredText(100), seen: calendarDate }),
  output: woundSchema,
  async run({ personId, ...given }, { store }) {
    const wound = { ...about(await requirePerson(store, personId)), ...given, unitId: null };
    await store.insert(woundRecord, await placedOn(wound, given.seen, store));
  },
  reply: async ({ id }, { store }) => found(await store.get(woundRecord, id)),
});

export const listWounds = defineQuery({
  name: 'wounds.list',
  summary: "A person's wounds",
  right: woundRights.read,
  route: { method: 'GET', path: '/api/wounds' },
  input: z.object({ personId: recordId }),
  output: z.array(woundSchema),
  run: ({ personId }, { store }) => store.find(woundRecord, 'personId', personId),
});

export const woundWords = [
  wordsFor(recordWound, async ({ personId }, context: WordsContext) => ({
    title: `A wound of ${await nameOf(personId, context)}`,
    fields: [field.plain('text', 'site', 'Site'), field.plain('date', 'seen', 'First seen')],
  })),
];
