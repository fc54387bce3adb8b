import { z } from 'zod';
import { NOT_RESOLVED, OUTCOMES } from '../../domain/case-record/outcomes';
import { searchCases } from '../../domain/cases/search-cases';
import { readStays } from '../../domain/census/stay';
import { listId, recordId } from '../../domain/core/fields';
import { defineQuery, type Query } from '../../domain/core/query';
import { can } from '../../domain/core/rights';
import type { Reader } from '../../domain/core/store';
import { findPeople, peopleFilter, type PeopleFilter } from '../../domain/people/people-filter';
import { fullName, personSchema } from '../../domain/people/person';
import { bedRowSchema, readPersonRow } from '../../domain/people/person-row';
import { listProviders } from '../../domain/people/providers';
import { caseRights, personRights, staffRights } from '../../domain/people/rights';
import { readPlaces } from '../../domain/places/places';
import { compareNaturally, isAmong } from '../../domain/text/matching';
import { servedCases, servedCaseSchema } from './served-case';

const nameSchema = personSchema.pick({ id: true, firstName: true, lastName: true, staffId: true });

async function readNames(store: Reader, filter: PeopleFilter): Promise<z.infer<typeof nameSchema>[]> {
  return (await findPeople(store, filter, await readPlaces(store)))
    .map((person) => nameSchema.parse(person))
    .toSorted((a, b) => compareNaturally(fullName(a), fullName(b)));
}

const searchNames = defineQuery({
  name: 'people.names',
  summary: 'Names and staff IDs. A caller who may not read staff still gets the names of active providers',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/search' },
  input: peopleFilter.extend({ facilityId: listId.optional() }),
  output: z.array(nameSchema),
  shows: (people) => people.map(({ id }) => id),
  async run({ facilityId, ...filter }, context) {
    const facilityIds = facilityId ? [facilityId] : filter.facilityIds;
    if (can(context.user, staffRights.read) || filter.providerType !== 'Yes')
      return readNames(context.store, { ...filter, facilityIds });
    if (filter.personType === 'Client' || !isAmong(filter.status, 'C')) return [];
    return (await listProviders.run({ facilityIds }, context)).map((provider) => ({ ...provider, staffId: null }));
  },
});

const staffNames = defineQuery({
  name: 'people.staffNames',
  summary: 'The names of staff',
  right: staffRights.read,
  route: { method: 'GET', path: '/api/clients/staff-abridged' },
  input: peopleFilter.pick({ facilityIds: true, status: true }),
  output: z.array(nameSchema),
  shows: (people) => people.map(({ id }) => id),
  run: (filter, { store }) => readNames(store, { ...filter, personType: 'Staff' }),
});

const casesOfPerson = defineQuery({
  name: 'people.cases',
  summary: "One person's cases, newest first",
  right: caseRights.read,
  route: { method: 'GET', path: '/api/clients/:id/symptomDetails' },
  input: z.object({ id: recordId, resolved: z.boolean().optional() }),
  output: z.array(servedCaseSchema),
  shows: (cases) => cases.map(({ personId }) => personId),
  async run({ id, resolved }, context) {
    const outcomes = resolved === undefined ? [] : resolved ? OUTCOMES : [NOT_RESOLVED];
    const filter = { personId: (await readPersonRow({ id }, context)).id, outcomes, size: 10_000 };
    return servedCases((await searchCases.run(searchCases.input.parse(filter), context)).content, context);
  },
});

const bedHistory = defineQuery({
  name: 'people.bedHistory',
  summary: 'Each time that a resident was given a bed or left one, newest first',
  right: personRights.read,
  route: { method: 'GET', path: '/api/bedhistory' },
  input: z.object({ occId: recordId.describe('The resident') }),
  output: z.array(
    z.object({
      action: z.enum(['Assigned', 'Unassigned']),
      bedId: z.int(),
      bed: bedRowSchema,
      date: z.string().describe('The day from which it holds'),
      timestamp: z.string().describe('When it was entered'),
    }),
  ),
  shows: (rows) => rows.slice(0, 1).map(({ bed }) => bed.occId),
  async run(input, context) {
    const [{ store }, { id: occId }] = [context, await readPersonRow({ id: input.occId }, context)];
    const [places, stays] = [await readPlaces(store), await readStays(store, occId)];
    return stays
      .flatMap((stay, at) => {
        const last = stays[at - 1];
        if (last?.bedId === stay.bedId) return [];
        return [last, stay].flatMap((place) => {
          if (!place?.bedId) return [];
          const { bedId } = place;
          const action = place === stay ? ('Assigned' as const) : ('Unassigned' as const);
          const bed = {
            id: bedId,
            displayText: places.bed(bedId)?.displayText ?? '',
            fullDescription: places.location(place) ?? 'Another facility',
            occId,
          };
          return [{ action, bedId, bed, date: stay.date, timestamp: stay.created }];
        });
      })
      .toReversed();
  },
});

export const peopleAdapters: Query[] = [searchNames, staffNames, casesOfPerson, bedHistory];
