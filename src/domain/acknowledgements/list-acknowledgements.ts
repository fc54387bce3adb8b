import { calendarDate } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { byId, compareText } from '../core/store';
import { labRights } from '../labs/rights';
import { undeleted } from '../people/about-person';
import { findPeople, peopleFilter } from '../people/people-filter';
import { personRow, personRowSchema } from '../people/person-row';
import { readPlaces } from '../places/places';
import { addDays, dateIn } from '../time/calendar';
import { acknowledgementRecord, storedAcknowledgementSchema } from './acknowledgement';

export const LISTED_FOR_DAYS = 14;

const rowSchema = storedAcknowledgementSchema.extend({ person: personRowSchema.nullable() });

export const listAcknowledgements = defineQuery({
  name: 'acknowledgements.list',
  summary: 'Who acknowledged what, and what they did, newest first',
  right: labRights.read,
  route: { method: 'GET', path: '/api/inbox/acknowledgements' },
  input: peopleFilter.pick({ facilityIds: true, unitIds: true }).extend({
    start: calendarDate.optional().describe(`Without it, the last ${LISTED_FOR_DAYS} days`),
    ...pagingInput(20),
  }),
  output: pageSchema(rowSchema),
  shows: ({ content }) => content.map(({ personId }) => personId),
  async run({ start, page, size, ...place }, { store, now }) {
    const places = await readPlaces(store);
    const people = byId(await findPeople(store, place, places));
    const from = start ?? addDays(dateIn(now, 'UTC'), -LISTED_FOR_DAYS);
    const answers = undeleted(await store.find(acknowledgementRecord, 'date', { from }))
      .filter(({ personId }) => people.has(personId))
      .toSorted((a, b) => compareText(b.created, a.created));
    return pageOf(answers, { page, size }, (answer) => {
      const person = people.get(answer.personId);
      return { ...answer, person: person ? personRow(person, places) : null };
    });
  },
});
