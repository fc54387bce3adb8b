import { z } from 'zod';
import { dateIn } from '../core/calendar';
import { boundAsDate, isBetween, type Bound } from '../core/date-range';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { compareNaturally, containsWords, isAmong } from '../core/matching';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { byId, compareText } from '../core/store';
import { chosenIds } from '../organization/pick-lists';
import { Places } from '../organization/places';
import { readReference } from '../organization/reference';
import { personRecord, personType, shownId, type Person } from '../people/person';
import { caseRecord, isOpen, type Case } from './case';
import { caseRows, caseRowSchema, caseWireNames } from './case-row';
import { NOT_RESOLVED, OUTCOMES } from './outcomes';

export const CASE_ORDERS = [
  'onsetDate',
  'onsetLocation',
  'currentLocation',
  'firstName',
  'lastName',
  'created',
  'updated',
] as const;

const bound = dateOrInstant.optional();
const words = z.string().trim().max(250).optional();

const input = z.object({
  ids: z.array(recordId).optional(),
  personId: recordId.optional(),
  facilityIds: z.array(listId).optional(),
  unitIds: z.array(listId).optional(),
  useCurrentLocation: z.boolean().default(false).describe('Filter by where the person is now, not by onset location'),
  withArrivals: z.boolean().default(false).describe('Also the open cases of people who have transferred in'),
  onsetDateFrom: bound,
  onsetDateTo: bound,
  createDateFrom: bound,
  createDateTo: bound,
  updateDateFrom: bound,
  updateDateTo: bound,
  infectionSites: z.array(listChoice).optional(),
  outcomes: z.array(z.enum([NOT_RESOLVED, ...OUTCOMES])).optional(),
  personType: personType.optional(),
  name: words.describe('Words to find in the name or ID, ignoring case and accents'),
  firstName: words,
  lastName: words,
  orderBy: z.enum(CASE_ORDERS).default('onsetDate').describe('Dates sort newest first'),
  ...pagingInput(5),
});

interface Found {
  infection: Case;
  person: Person | undefined;
}

function comparator(orderBy: (typeof CASE_ORDERS)[number], places: Places): (a: Found, b: Found) => number {
  if (orderBy === 'onsetDate' || orderBy === 'created' || orderBy === 'updated') {
    return (a, b) => compareText(b.infection[orderBy], a.infection[orderBy]);
  }
  const key = ({ infection, person }: Found): string | null | undefined => {
    if (orderBy === 'onsetLocation') return places.location(infection);
    return person && (orderBy === 'currentLocation' ? places.location(person) : person[orderBy]);
  };
  return (a, b) => compareNaturally(key(a), key(b));
}

export const searchCases = defineQuery({
  name: 'cases.search',
  summary: 'List infection cases',
  right: 'case.read',
  route: { method: 'POST', path: '/api/infection/search', names: caseWireNames },
  input,
  output: pageSchema(caseRowSchema).extend({
    openOutsideDates: z.int().describe('Open cases that only the onset dates keep out of this list'),
  }),
  shows: ({ content }) => content.map((infection) => infection.personId),
  async run(filter, context) {
    const { store, timeZone } = context;
    const reference = await readReference(store);
    const places = new Places(reference);
    const people = byId(await store.all(personRecord));
    const siteIds = chosenIds(reference.sites, filter.infectionSites);

    const stampedBetween = (infection: Case, stamp: string, from: Bound, to: Bound): boolean =>
      (from === undefined && to === undefined) ||
      isBetween({ instant: Date.parse(stamp), date: dateIn(stamp, places.timeZone(infection.facilityId)) }, from, to);

    const matches = ({ infection, person }: Found): boolean => {
      const place = filter.useCurrentLocation ? person : infection;
      return (
        infection.active &&
        isAmong(filter.ids, infection.id) &&
        infection.personId === (filter.personId ?? infection.personId) &&
        // A nurse must see the open case of someone who has just arrived, wherever it began.
        (isAmong(filter.facilityIds, place?.facilityId) ||
          (isOpen(infection) && filter.withArrivals && isAmong(filter.facilityIds, person?.facilityId))) &&
        isAmong(filter.unitIds, place?.unitId) &&
        isAmong(siteIds, infection.siteId) &&
        isAmong(filter.outcomes, infection.outcome ?? NOT_RESOLVED) &&
        infection.personType === (filter.personType ?? infection.personType) &&
        stampedBetween(infection, infection.created, filter.createDateFrom, filter.createDateTo) &&
        stampedBetween(infection, infection.updated, filter.updateDateFrom, filter.updateDateTo) &&
        containsWords(
          filter.name,
          person?.firstName,
          person?.middleName,
          person?.lastName,
          person && shownId(person),
        ) &&
        containsWords(filter.firstName, person?.firstName) &&
        containsWords(filter.lastName, person?.lastName)
      );
    };
    const matching = (cases: Case[]): Found[] =>
      cases.map((infection) => ({ infection, person: people.get(infection.personId) })).filter(matches);

    const onset = { from: boundAsDate(filter.onsetDateFrom, timeZone), to: boundAsDate(filter.onsetDateTo, timeZone) };
    const inDates = matching(await store.find(caseRecord, 'onsetDate', onset));
    const open = matching(await store.find(caseRecord, 'openSince', {}));

    const compare = comparator(filter.orderBy, places);
    const sorted = inDates.toSorted((a, b) => compare(a, b) || compareText(b.infection.id, a.infection.id));
    const page = pageOf(sorted, filter, (each) => each);
    return {
      ...page,
      content: await caseRows(page.content, reference, context),
      openOutsideDates: open.length - inDates.filter(({ infection }) => isOpen(infection)).length,
    };
  },
});
