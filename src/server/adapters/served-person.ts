import { z } from 'zod';
import { precautionRecord, precautionRow, precautionRowSchema } from '../../domain/cases/precaution';
import { defineQuery, type QueryContext } from '../../domain/core/query';
import { readEntries } from '../../domain/lists/storage';
import { noteRecord, noteRows, noteRowSchema } from '../../domain/notes/note';
import { readGroups } from '../../domain/people/about-person';
import { personRowSchema, type PersonRow } from '../../domain/people/person-row';
import { foundPersonSchema, getPerson, searchPeople } from '../../domain/people/search-people';

/** A person as API clients read them, with what the screens ask for separately. */
export const servedPersonSchema = personRowSchema.extend({
  notes: z.array(noteRowSchema).describe('Not those on their cases'),
  precautionDetails: z.array(precautionRowSchema).describe('Those of all their cases, and of none'),
});

export async function personServer(
  personIds: readonly string[],
  { store, now }: QueryContext,
): Promise<(person: PersonRow) => z.infer<typeof servedPersonSchema>> {
  const notesOf = await readGroups(store, noteRecord, 'personId', personIds);
  const precautionsOf = await readGroups(store, precautionRecord, 'personId', personIds);
  const precautionTypes = await readEntries(store, 'precautionTypes');
  return (person) => ({
    ...person,
    notes: noteRows(
      notesOf(person.id).filter(({ caseId }) => caseId === null),
      person.id,
    ),
    precautionDetails: precautionsOf(person.id).map((each) => precautionRow(each, precautionTypes, now)),
  });
}

export const servedPeople = defineQuery({
  ...searchPeople,
  output: searchPeople.output.extend({
    content: z.array(servedPersonSchema.extend(foundPersonSchema.pick({ foundBy: true }).shape)),
  }),
  async run(filter, context) {
    const page = await searchPeople.run(filter, context);
    const ids = page.content.map(({ id }) => id);
    return { ...page, content: page.content.map(await personServer(ids, context)) };
  },
});

export const servedPerson = defineQuery({
  ...getPerson,
  output: servedPersonSchema,
  async run(input, context) {
    const person = await getPerson.run(input, context);
    return (await personServer([person.id], context))(person);
  },
});
