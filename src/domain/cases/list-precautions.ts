import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { precautionTypeList } from '../case-record/lists';
import { stayOn } from '../census/stay';
import { countDays, Whereabouts } from '../census/whereabouts';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { anyOf } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { compareText } from '../core/store';
import { unitOn } from '../employment/employment';
import { List } from '../lists/list';
import { chosenIds, entrySchema, offered, textOf, type ListEntry } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import { personRecord, personType, type Person } from '../people/person';
import { personRowSchema, withPerson } from '../people/person-row';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { isAmong } from '../text/matching';
import { addDays, dateIn, earlier } from '../time/calendar';
import { boundAsDate } from '../time/date-range';
import { lastDayIn, precautionRecord, precautionRow, precautionRowSchema, type Precaution } from './precaution';

export const precautionFilter = z.object({
  personId: recordId.optional(),
  caseId: recordId.optional(),
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional(),
  start: dateOrInstant.optional().describe('With `end`: those in force at any time between the two'),
  end: dateOrInstant.optional(),
  precautions: anyOf(listChoice).optional(),
  infectionSites: anyOf(listChoice).optional(),
  personType: personType.optional(),
});

export const placedPrecautionSchema = precautionRowSchema.extend({
  person: personRowSchema.nullable(),
  infectionCase: z
    .object({
      id: z.string(),
      siteId: z.int(),
      infectionSite: z.string(),
      facilityId: z.int(),
      unitId: z.int().nullable(),
    })
    .nullable(),
  caseElsewhere: z.boolean().describe('Its case began at another facility, after the person had left'),
  unitId: z.int().nullable().describe("The unit of its case's onset; with no case, where the person was at its start"),
  firstDay: z.string(),
  lastDay: z.string().nullable(),
  isolating: z.boolean().describe('It has begun, was not called off, and is of a kind that isolates'),
  isolationDays: z.int().describe('Days in the home so far, both ends included'),
});

export type PlacedPrecaution = z.infer<typeof placedPrecautionSchema>;

/** Enhanced Barrier keeps nobody in their room. */
export function isolatingKinds(precautionTypes: readonly ListEntry[]): ListEntry[] {
  const kinds = new List(precautionTypeList, precautionTypes);
  return precautionTypes.filter(({ id }) => !kinds.is(id, 'enhanced-barrier'));
}

function unitAtStart(
  { personId, facilityId }: Precaution,
  firstDay: string,
  person: Person | undefined,
  whereabouts: Whereabouts,
): number | null {
  const atWork = unitOn(whereabouts.employmentOf(personId), facilityId, firstDay);
  if (atWork !== undefined) return atWork;
  const place = stayOn(whereabouts.staysOf(personId), firstDay) ?? person;
  return place?.facilityId === facilityId ? place.unitId : null;
}

/** Newest first. */
export async function findPrecautions(
  filter: z.output<typeof precautionFilter>,
  reference: Reference,
  { store, now, timeZone }: QueryContext,
): Promise<PlacedPrecaution[]> {
  const { personId, caseId } = filter;
  const [from, to] = [boundAsDate(filter.start, timeZone), boundAsDate(filter.end, timeZone)];
  const owner = caseId ?? personId;
  // An instant's date in UTC can be a day before the facility's.
  const candidates = await (owner
    ? store.find(precautionRecord, caseId ? 'caseId' : 'personId', owner)
    : store.find(precautionRecord, 'endDate', { from: from && addDays(from, -1) }));
  const { places } = reference;
  const kinds = chosenIds(reference.precautionTypes, filter.precautions);
  const siteIds = chosenIds(reference.sites, filter.infectionSites);

  const precautions = undeleted(candidates);
  const whereabouts = await Whereabouts.read(store, precautions);

  const isolatingIds = isolatingKinds(reference.precautionTypes).map(({ id }) => id);
  const rows: PlacedPrecaution[] = [];
  for (const precaution of precautions) {
    const { facilityId, startDate, endDate } = precaution;
    // One that came with a transfer began at a facility whose clock this user may not know.
    const known = [facilityId, ...precaution.followedTo].find((id) => places.facilityName(id));
    const zone = places.timeZone(known ?? facilityId);
    const [firstDay, lastDay] = [dateIn(startDate, zone), lastDayIn(precaution, zone)];
    const isWanted =
      precaution.personId === (personId ?? precaution.personId) &&
      precaution.personType === (filter.personType ?? precaution.personType) &&
      isAmong(filter.facilityIds, facilityId) &&
      isAmong(kinds, precaution.precautionId) &&
      firstDay <= (to ?? firstDay) &&
      (lastDay ?? '9') >= (from ?? '');
    if (!isWanted) continue;
    const person = await store.get(personRecord, precaution.personId);
    const linked = precaution.caseId ? await store.get(caseRecord, precaution.caseId) : undefined;
    const infection = linked?.active ? linked : undefined;
    const unitId =
      infection?.facilityId === facilityId ? infection.unitId : unitAtStart(precaution, firstDay, person, whereabouts);
    if (!isAmong(filter.unitIds, unitId) || !isAmong(siteIds, infection?.siteId)) continue;
    const row = precautionRow(precaution, reference.precautionTypes, now);
    const isolating = startDate <= now && endDate !== startDate && isolatingIds.includes(row.precautionId);
    const soFar = { from: firstDay, to: earlier(lastDay ?? '9', dateIn(now, zone)) };
    rows.push({
      ...withPerson(row, person, places),
      infectionCase: infection
        ? {
            id: infection.id,
            siteId: infection.siteId,
            infectionSite: textOf(reference.sites, infection.siteId),
            facilityId: infection.facilityId,
            unitId: infection.unitId,
          }
        : null,
      caseElsewhere: precaution.caseId !== null && !linked,
      unitId,
      firstDay,
      lastDay,
      isolating,
      isolationDays: isolating ? countDays(whereabouts.daysIn({ ...precaution, unitId }, soFar)) : 0,
    });
  }
  return rows.toSorted((a, b) => compareText(b.startDate, a.startDate));
}

export const listPrecautions = defineQuery({
  name: 'precautions.list',
  summary: 'Precautions, newest first. The same path also serves their catalogue, under _embedded',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/precautions' },
  input: precautionFilter.extend(pagingInput(5)),
  output: pageSchema(placedPrecautionSchema).extend({ _embedded: z.object({ precautions: z.array(entrySchema) }) }),
  shows: ({ content }) => content.map((precaution) => precaution.personId),
  async run(filter, context) {
    const reference = await readReference(context.store);
    return {
      ...pageOf(await findPrecautions(filter, reference, context), filter, (row) => row),
      _embedded: { precautions: offered(reference.precautionTypes) },
    };
  },
});
