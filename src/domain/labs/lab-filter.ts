import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import type { QueryContext } from '../core/query';
import { byId, compareText, type Reader } from '../core/store';
import { chosenIds } from '../lists/pick-lists';
import { inTodaysLabels } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { nameTest, searchWords } from '../people/people-filter';
import { personRecord, personStatus, personType, type Person } from '../people/person';
import { Places } from '../places/places';
import type { Reference } from '../reference/reference';
import { compareNaturally, fold, isAmong } from '../text/matching';
import { boundAsDate, isBetweenDates } from '../time/date-range';
import { labLists, labRecord, type Lab } from './lab';

export const labSortLabels = {
  cultureDate: 'Culture date',
  collectionDate: 'Collection date',
  firstName: 'First name',
  lastName: 'Last name',
  location: 'Location',
  result: 'Result',
  id: 'Order entered',
} as const;

const bound = dateOrInstant.optional();
const texts = anyOf(filterText).optional();

export const labFilter = z.object({
  personId: recordId.optional(),
  caseId: recordId.optional(),
  labId: filterText.trim().optional(),
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  start: bound.describe('By culture date or, for a Pending result, by collection date'),
  end: bound,
  collectionStart: bound,
  collectionEnd: bound,
  site: anyOf(listChoice).optional().describe('The infection site of the linked case'),
  organism: texts,
  result: texts,
  source: texts,
  procedure: texts,
  reason: texts,
  personType: personType.optional(),
  clientStatus: anyOf(personStatus).optional(),
  name: searchWords.describe("Words of the person's name, ID or room, or a whole lab ID"),
  firstName: searchWords,
  lastName: searchWords,
  recent: z.boolean().optional().describe("Only each person's latest specimen among those in the dates and places"),
  sort: z
    .enum(Object.keys(labSortLabels) as [keyof typeof labSortLabels])
    .optional()
    .describe('Dates sort newest first. By default the culture date, or the id for one person or case'),
});

export type LabFilter = z.output<typeof labFilter>;
type LabOfPerson = { lab: Lab; person: Person | undefined };

function candidates(
  { caseId, personId, labId }: LabFilter,
  dates: { from?: string; to?: string },
  store: Reader,
): Promise<Lab[]> {
  if (caseId) return store.find(labRecord, 'caseId', caseId);
  if (personId) return store.find(labRecord, 'personId', personId);
  return labId ? store.find(labRecord, 'labId', labId) : store.find(labRecord, 'date', dates);
}

function latestOfEach(labs: Lab[]): Lab[] {
  const latest = new Map<string, string>();
  for (const { personId, collectionDate } of labs)
    if (collectionDate > (latest.get(personId) ?? '')) latest.set(personId, collectionDate);
  return labs.filter(({ personId, collectionDate }) => collectionDate === latest.get(personId));
}

function sorted(labs: LabOfPerson[], sort: NonNullable<LabFilter['sort']>, places: Places): LabOfPerson[] {
  const keyOf = ({ lab, person }: LabOfPerson): string | null | undefined => {
    if (sort === 'firstName' || sort === 'lastName') return person?.[sort];
    return sort === 'location' ? places.location(lab) : lab[sort === 'cultureDate' ? 'date' : sort];
  };
  const compare = sort.endsWith('Date')
    ? (a: string, b: string) => compareText(b, a)
    : sort === 'id'
      ? compareText
      : compareNaturally;
  return labs
    .map((each) => ({ each, key: keyOf(each) ?? '' }))
    .toSorted(
      (a, b) =>
        compare(a.key, b.key) ||
        compareText(b.each.lab.created, a.each.lab.created) ||
        compareText(a.each.lab.id, b.each.lab.id),
    )
    .map(({ each }) => each);
}

export async function findLabs(
  asked: LabFilter,
  reference: Reference,
  { store, timeZone }: QueryContext,
): Promise<LabOfPerson[]> {
  const filter = await inTodaysLabels(store, asked, labLists);
  const { places } = reference;
  const [from, to, collectedFrom, collectedTo] = [
    filter.start,
    filter.end,
    filter.collectionStart,
    filter.collectionEnd,
  ].map((each) => boundAsDate(each, timeZone));
  const inScope = undeleted(await candidates(filter, { from, to }, store)).filter(
    (lab) =>
      isAmong(filter.facilityIds, lab.facilityId) &&
      isAmong(filter.unitIds, lab.unitId) &&
      isBetweenDates(lab.date, from, to) &&
      isBetweenDates(lab.collectionDate, collectedFrom, collectedTo),
  );
  const people = byId(await store.all(personRecord));
  const isNamed = nameTest({ ...filter, name: undefined }, places);
  const isSearched = nameTest({ name: filter.name }, places);
  const siteIds = chosenIds(reference.sites, filter.site);
  const cases = byId(siteIds.length > 0 ? await store.all(caseRecord) : []);
  const matching = (filter.recent ? latestOfEach(inScope) : inScope)
    .map((lab) => ({ lab, person: people.get(lab.personId) }))
    .filter(
      ({ lab, person }) =>
        isAmong(siteIds, cases.get(lab.caseId ?? '')?.siteId) &&
        (['organism', 'result', 'source', 'procedure', 'reason'] as const).every((field) =>
          isAmong(filter[field], lab[field]),
        ) &&
        (['personId', 'labId', 'personType'] as const).every(
          (field) => !filter[field] || filter[field] === lab[field],
        ) &&
        isAmong(filter.clientStatus, person?.status ?? 'T') &&
        isNamed(person) &&
        (isSearched(person) || fold(lab.labId ?? '') === fold(filter.name ?? '')),
    );
  return sorted(matching, filter.sort ?? (filter.personId || filter.caseId ? 'id' : 'cultureDate'), places);
}
