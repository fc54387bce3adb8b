import { z } from 'zod';
import { listId, recordId } from '../core/fields';
import { compareNaturally, containsWords, isAmong } from '../core/matching';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { readPlaces } from '../organization/reference';
import { personRecord, personStatus, personType, shownId } from './person';
import { personRow, personRowSchema, readPersonRow, type PersonRow } from './person-row';

const sortKeys = {
  firstName: (row) => row.firstName,
  lastName: (row) => row.lastName,
  id: shownId,
  location: (row) => row.location,
} satisfies Record<string, (row: PersonRow) => string | null>;

const words = z.string().trim().max(250).optional();

export const searchPeople = defineQuery({
  name: 'people.search',
  summary: 'List residents or staff',
  right: 'person.read',
  route: { method: 'GET', path: '/api/clients' },
  input: z.object({
    facilityIds: z.array(listId).optional(),
    unitIds: z.array(listId).optional(),
    personType: personType.optional(),
    status: z.array(personStatus).optional(),
    assigned: z.boolean().optional().describe('Has a bed'),
    name: words.describe('Words to find in the name, ID or location, ignoring case and accents'),
    firstName: words,
    lastName: words,
    sortBy: z.enum(['firstName', 'lastName', 'id', 'location']).default('firstName'),
    ...pagingInput(10),
  }),
  output: pageSchema(personRowSchema),
  shows: ({ content }) => content.map((person) => person.id),
  async run(input, { store }) {
    const places = await readPlaces(store);
    const key = sortKeys[input.sortBy];
    const rows = (await store.all(personRecord))
      .filter(
        (person) =>
          isAmong(input.facilityIds, person.facilityId) &&
          isAmong(input.unitIds, person.unitId) &&
          isAmong(input.status, person.status) &&
          person.personType === (input.personType ?? person.personType) &&
          input.assigned !== (person.bedId === null) &&
          containsWords(input.firstName, person.firstName) &&
          containsWords(input.lastName, person.lastName),
      )
      .map((person) => personRow(person, places))
      .filter((row) =>
        containsWords(input.name, row.firstName, row.middleName, row.lastName, shownId(row), row.location),
      )
      .toSorted(
        (a, b) =>
          compareNaturally(key(a), key(b)) ||
          compareNaturally(a.lastName, b.lastName) ||
          compareNaturally(a.firstName, b.firstName),
      );
    return pageOf(rows, input, (row) => row);
  },
});

export const getPerson = defineQuery({
  name: 'people.get',
  summary: 'One resident or staff member',
  right: 'person.read',
  route: { method: 'GET', path: '/api/clients/:id' },
  input: z.object({ id: recordId }),
  output: personRowSchema,
  shows: (person) => [person.id],
  run: readPersonRow,
});
