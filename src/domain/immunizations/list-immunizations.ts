import { z } from 'zod';
import { dateOrInstant, recordId, yesOrNo } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { byId, compareText } from '../core/store';
import { inTodaysLabels } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { findPeople, peopleFilter } from '../people/people-filter';
import { byLastName, statusLabel, type Person, type PersonFields } from '../people/person';
import { withPerson } from '../people/person-row';
import { peopleFilterWords, personColumns } from '../people/report-parts';
import { personRights } from '../people/rights';
import { Places, readPlaces } from '../places/places';
import { readReference, type Reference } from '../reference/reference';
import { reportHeading } from '../reference/report-heading';
import { defineReport } from '../reports/define-report';
import { dateCell, tableOf, yesNoCell, type ReportColumn, type Table } from '../reports/report';
import { isAmong } from '../text/matching';
import { boundAsDate, isBetweenDates } from '../time/date-range';
import { immunizationRecord, immunizationRowSchema, type Immunization } from './immunization';

const bound = dateOrInstant.optional();

/** The filters of the Residents and Staff pages choose the people, and the rest choose among their immunizations. */
export const immunizationFilter = peopleFilter.extend({
  personId: recordId.optional(),
  descriptions: anyOf(filterText).optional(),
  vaccineTypes: anyOf(filterText).optional(),
  declined: z.union([yesOrNo, z.literal('all').transform(() => undefined)]).optional(),
  start: bound,
  end: bound,
  expiryStart: bound,
  expiryEnd: bound,
});

type Filter = z.output<typeof immunizationFilter>;

/** By what the filter says of the records themselves, whoever they are about. Newest first. */
export async function findRecords(asked: Filter, { store, timeZone }: QueryContext): Promise<Immunization[]> {
  const filter = await inTodaysLabels(store, asked, { descriptions: 'immunizationTypes', vaccineTypes: 'vaccines' });
  const [from, to, expiryFrom, expiryTo] = [filter.start, filter.end, filter.expiryStart, filter.expiryEnd].map(
    (each) => boundAsDate(each, timeZone),
  );
  const candidates = filter.personId
    ? await store.find(immunizationRecord, 'personId', filter.personId)
    : await store.find(immunizationRecord, 'date', { from, to });
  return undeleted(candidates)
    .filter(
      (each) =>
        isBetweenDates(each.date, from, to) &&
        isBetweenDates(each.expiry, expiryFrom, expiryTo) &&
        isAmong(filter.descriptions, each.description) &&
        isAmong(filter.vaccineTypes, each.vaccineType) &&
        each.declined === (filter.declined ?? each.declined),
    )
    .toSorted((a, b) => compareText(b.date, a.date) || compareText(b.id, a.id));
}

/** Of the people whom the filter matches today. */
async function findImmunizations(
  filter: Filter,
  places: Places,
  context: QueryContext,
): Promise<{ immunization: Immunization; person: Person }[]> {
  const people = byId(await findPeople(context.store, filter, places));
  return (await findRecords(filter, context)).flatMap((immunization) => {
    const person = people.get(immunization.personId);
    return person ? [{ immunization, person }] : [];
  });
}

export const listImmunizations = defineQuery({
  name: 'immunizations.list',
  summary: 'Immunizations, newest first',
  right: personRights.read,
  route: { method: 'GET', path: '/api/immunization' },
  input: immunizationFilter.extend(pagingInput(5)),
  output: pageSchema(immunizationRowSchema),
  shows: ({ content }) => content.map((each) => each.personId),
  async run(input, context) {
    const places = await readPlaces(context.store);
    const matching = await findImmunizations(input, places, context);
    return pageOf(matching, input, ({ immunization, person }) => withPerson(immunization, person, places));
  },
});

export function immunizationTable(
  rows: (Immunization & { person: PersonFields | null })[],
  { places, settings }: Reference,
): Table {
  const columns: ReportColumn<(typeof rows)[number]>[] = [
    ...personColumns(settings),
    ['Status', ({ person }) => person && statusLabel(person)],
    ['Facility', (row) => places.facilityName(row.facilityId)],
    ['Current Location', ({ person }) => person && places.location(person)],
    ['Immunization Type', (row) => row.description],
    ['Vaccine Type', (row) => row.vaccineType],
    ['Location', (row) => row.location],
    ['Lot Number', (row) => row.lotNumber],
    ['Declined?', (row) => yesNoCell(row.declined)],
    ['Reason', (row) => row.declinedReason],
    ['Administration Date', (row) => dateCell(row.date)],
    ['Expiry Date', (row) => dateCell(row.expiry)],
    ['Note', (row) => row.note],
  ];
  return tableOf('Immunizations', columns, rows);
}

export const immunizationsExport = defineReport({
  name: 'immunizations.workbook',
  summary: 'Every matching immunization, as the table that its workbook holds',
  right: personRights.read,
  route: { method: 'GET', path: '/api/immunization/table/export' },
  input: immunizationFilter,
  async run(filter, context) {
    const reference = await readReference(context.store);
    const { places } = reference;
    const rows = (await findImmunizations(filter, places, context))
      .toSorted((a, b) => byLastName(a.person, b.person))
      .map(({ immunization, person }) => ({ ...immunization, facilityId: person.facilityId, person }));
    return {
      title: 'Immunizations',
      ...(await reportHeading(reference, context, filter, peopleFilterWords(filter))),
      tables: [immunizationTable(rows, reference)],
    };
  },
});
