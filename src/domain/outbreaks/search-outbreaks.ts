import { z } from 'zod';
import { confirmedOrNot } from '../cases/case-filter';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { compareText } from '../core/store';
import { chosenIds } from '../lists/pick-lists';
import { inTodaysLabels } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { isAmong, sharesAny } from '../text/matching';
import { boundAsDate, isBetweenDates } from '../time/date-range';
import { linkRecord } from './link';
import { covers, isUnderWay, outbreakRecord, type Outbreak } from './outbreak';
import { outbreakRows, outbreakRowSchema, readOutbreakRow } from './outbreak-row';

export const outbreakFilter = z.object({
  facilityIds: anyOf(listId).optional(),
  unitIds: anyOf(listId).optional().describe("An outbreak of a whole facility matches any of that facility's units"),
  declaredDateRangeStart: dateOrInstant.optional(),
  declaredDateRangeEnd: dateOrInstant.optional(),
  infectionSites: anyOf(listChoice).optional(),
  organisms: anyOf(filterText).optional(),
  confirmed: confirmedOrNot.optional(),
  resolved: z.boolean().optional(),
  caseId: recordId.optional().describe('Only those that this case is linked to'),
});

export type OutbreakFilter = z.output<typeof outbreakFilter>;

/** Newest first, and how many unresolved ones only the dates keep out. */
async function findOutbreaks(
  asked: OutbreakFilter,
  { sites, units }: Reference,
  { store, timeZone }: QueryContext,
): Promise<{ outbreaks: Outbreak[]; openOutsideDates: number }> {
  const filter = await inTodaysLabels(store, asked, { organisms: 'organisms' });
  const links = filter.caseId ? undeleted(await store.find(linkRecord, 'caseId', filter.caseId)) : undefined;
  const chosenUnits = units.filter(({ id }) => filter.unitIds?.includes(id));
  const matching = undeleted(await store.all(outbreakRecord)).filter(
    (outbreak) =>
      isAmong(filter.facilityIds, outbreak.facilityId) &&
      (!filter.unitIds?.length || chosenUnits.some((unit) => covers(outbreak, { ...unit, unitId: unit.id }))) &&
      isAmong(chosenIds(sites, filter.infectionSites), outbreak.siteId) &&
      sharesAny(filter.organisms, outbreak.organism) &&
      outbreak.confirmed === (filter.confirmed ?? outbreak.confirmed) &&
      filter.resolved !== isUnderWay(outbreak) &&
      (!links || links.some(({ outbreakId }) => outbreakId === outbreak.id)),
  );
  const [from, to] = [filter.declaredDateRangeStart, filter.declaredDateRangeEnd].map((end) =>
    boundAsDate(end, timeZone),
  );
  const isInDates = ({ declaredDate }: Outbreak): boolean => isBetweenDates(declaredDate, from, to);
  return {
    outbreaks: matching
      .filter(isInDates)
      .toSorted((a, b) => compareText(b.declaredDate, a.declaredDate) || compareText(b.id, a.id)),
    openOutsideDates: matching.filter((outbreak) => isUnderWay(outbreak) && !isInDates(outbreak)).length,
  };
}

export const searchOutbreaks = defineQuery({
  name: 'outbreaks.search',
  summary: 'List outbreaks',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/outbreak/search' },
  input: outbreakFilter.extend(pagingInput(10)),
  output: pageSchema(outbreakRowSchema).extend({
    openOutsideDates: z.int().describe('Unresolved outbreaks that only the dates keep out of this list'),
  }),
  async run(filter, context) {
    const reference = await readReference(context.store);
    const { outbreaks, openOutsideDates } = await findOutbreaks(filter, reference, context);
    const page = pageOf(outbreaks, filter, (each) => each);
    return { ...page, content: await outbreakRows(page.content, reference, context), openOutsideDates };
  },
});

export const allOutbreaks = defineQuery({
  name: 'outbreaks.all',
  summary: 'Every matching outbreak. There is no cap',
  right: caseRights.read,
  route: { method: 'POST', path: '/api/outbreak/export' },
  input: outbreakFilter,
  output: z.array(outbreakRowSchema),
  async run(filter, context) {
    const reference = await readReference(context.store);
    return outbreakRows((await findOutbreaks(filter, reference, context)).outbreaks, reference, context);
  },
});

export const getOutbreak = defineQuery({
  name: 'outbreaks.get',
  summary: 'One outbreak with its counters',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/outbreak/:id' },
  input: z.object({ id: recordId }),
  output: outbreakRowSchema,
  run: readOutbreakRow,
});
