import { z } from 'zod';
import { caseSchema } from '../case-record/case';
import { calendarDate, listId, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { defineRecord, type RecordOf } from '../core/record';
import { can } from '../core/rights';
import { compareText, type Reader } from '../core/store';
import { readEmployment } from '../employment/employment';
import { peopleIn, undeleted } from '../people/about-person';
import { caseRights, staffRights } from '../people/rights';
import { cautionsAbout, countCases, countsSchema } from './counters';
import { linkRecord, linksOf, type Link } from './link';
import { caseDatesOf, spanOf, type Outbreak } from './outbreak';
import { offRoster } from './staff-at-risk';

/** What the epi-curve can be filtered by. */
export const curveFacts = caseSchema
  .pick({ onsetDate: true, unitId: true, confirmed: true, outcome: true, outcomeSubType: true })
  .extend({ onsetFacilityId: listId });

const barSchema = curveFacts.extend({
  alsoIn: z.array(recordId).describe('The other outbreaks that these cases are in'),
  cases: z.int(),
});

const totalsSchema = z.object({
  id: recordId.describe("The outbreak's"),
  facilityId: listId,
  counts: countsSchema,
  ill: z.int().describe('People, where `counts` has cases'),
  offRoster: z.array(calendarDate.nullable()),
  curve: z.array(barSchema),
  cautions: z.array(z.string()),
});

export type StaffTotals = z.infer<typeof totalsSchema>;

/**
 * All that a reader who may not see staff learns of an outbreak's staff cases. It holds no id of a person or a case. The
 * server works it out with each commit, and no command writes it.
 */
export const staffTotalsRecord = defineRecord({
  kind: 'outbreakTotals',
  label: "Outbreak's staff totals",
  schema: totalsSchema,
  right: caseRights.read,
  facilities: (totals) => [totals.facilityId],
});

async function curveOf(staff: readonly Link[], store: Reader): Promise<StaffTotals['curve']> {
  const bars = [];
  for (const link of staff) {
    const outbreakIds = undeleted(await store.find(linkRecord, 'caseId', link.caseId)).map((each) => each.outbreakId);
    bars.push({ ...curveFacts.parse(link), alsoIn: outbreakIds.filter((id) => id !== link.outbreakId).toSorted() });
  }
  // In an order that says nothing of their case numbers.
  return [...groupBy(bars, (bar) => JSON.stringify(bar))]
    .toSorted(([a], [b]) => compareText(a, b))
    .flatMap(([, same]) => same.slice(0, 1).map((bar) => ({ ...bar, cases: same.length })));
}

/** `links` are all of the outbreak's, because the first onset may be a resident's. */
async function countStaff(outbreak: Outbreak, links: readonly Link[], store: Reader): Promise<StaffTotals> {
  const staff = links.filter(({ personType }) => personType === 'Staff');

  const ill = [];
  for (const personId of peopleIn(staff)) ill.push(await readEmployment(store, personId));
  return {
    id: outbreak.id,
    facilityId: outbreak.facilityId,
    counts: countCases(outbreak, staff),
    ill: ill.length,
    offRoster: offRoster(outbreak, spanOf({ ...outbreak, ...caseDatesOf(links) }, outbreak.declaredDate), ill),
    curve: await curveOf(staff, store),
    cautions: cautionsAbout(outbreak, staff),
  };
}

/** From a store that holds the staff's links. Its stamps are the declaration's, so they date nobody's illness. */
export async function totalsToStore(outbreak: Outbreak, store: Reader): Promise<RecordOf<typeof staffTotalsRecord>> {
  const { created, createdBy, received } = outbreak;
  const stamps = { created, createdBy, updated: created, updatedBy: createdBy, received, revision: 1, lineage: '' };
  return { ...(await countStaff(outbreak, await linksOf(store, outbreak.id), store)), ...stamps };
}

/** An outbreak's resident cases, and its staff totals. Whoever sees staff counts them afresh, with their unsent work. */
export async function readCases(
  outbreak: Outbreak,
  { store, user }: QueryContext,
): Promise<{ residents: Link[]; staff: StaffTotals }> {
  const links = await linksOf(store, outbreak.id);
  const stored = can(user, staffRights.read) ? undefined : await store.get(staffTotalsRecord, outbreak.id);
  return {
    residents: links.filter(({ personType }) => personType === 'Client'),
    staff: stored ?? (await countStaff(outbreak, links, store)),
  };
}
