import { z } from 'zod';
import { recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { readPlaces } from '../places/places';
import { roomOrder } from '../places/room-order';
import { readSettings } from '../settings/settings';
import { compareNaturally, isAmong } from '../text/matching';
import { flagLabel } from './flags';
import { findPeople, flagTest, nameTest, peopleFilter } from './people-filter';
import { byLastName, shownId, type Person } from './person';
import { personRow, personRowSchema, readPersonRow } from './person-row';
import { personRights } from './rights';

export const foundPersonSchema = personRowSchema.extend({
  foundBy: z.array(z.string()).optional().describe('With `byFlag`: the flags that matched. These people come last'),
});

export const searchPeople = defineQuery({
  name: 'people.search',
  summary: 'List residents or staff',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients' },
  input: peopleFilter.extend({
    sortBy: z.enum(['firstName', 'lastName', 'id', 'location', 'status']).default('firstName'),
    ...pagingInput(10),
  }),
  output: pageSchema(foundPersonSchema).extend({
    withoutBed: z.int().describe('People whom only `assigned=true` keeps out of this list'),
    inOtherStatus: z.int().describe('People whom only `status` keeps out of this list'),
  }),
  shows: ({ content }) => content.map((person) => person.id),
  async run({ assigned, sortBy, status, ...input }, { store }) {
    const [places, { patientIdField }] = [await readPlaces(store), await readSettings(store)];
    const keyOf = (person: Person): string | null => {
      if (sortBy === 'id') return shownId(person, patientIdField);
      return sortBy === 'location' ? roomOrder(person, places) : person[sortBy];
    };
    const ofAnyStatus = await findPeople(store, input, places);
    const matching = ofAnyStatus.filter((person) => isAmong(status, person.status));
    const [isNamed, flagsFinding] = [nameTest(input, places), await flagTest(input, places, store)];
    const flagsOf = (person: Person): string[] => {
      const flags = flagsFinding(person);
      return flags.length === 0 || isNamed(person) ? [] : flags.map(flagLabel);
    };
    const sorted = matching
      .filter((person) => assigned !== (person.bedId === null))
      .map((person) => ({ person, key: keyOf(person), foundBy: flagsOf(person) }))
      .toSorted(
        (a, b) =>
          Math.sign(a.foundBy.length) - Math.sign(b.foundBy.length) ||
          compareNaturally(a.key, b.key) ||
          byLastName(a.person, b.person),
      );
    return {
      ...pageOf(sorted, input, ({ person, foundBy }) => ({
        ...personRow(person, places),
        ...(foundBy.length > 0 && { foundBy }),
      })),
      inOtherStatus: ofAnyStatus.length - matching.length,
      withoutBed: assigned ? matching.length - sorted.length : 0,
    };
  },
});

export const getPerson = defineQuery({
  name: 'people.get',
  summary: 'One resident or staff member',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id' },
  input: z.object({ id: recordId }),
  output: personRowSchema,
  shows: (person) => [person.id],
  run: readPersonRow,
});
