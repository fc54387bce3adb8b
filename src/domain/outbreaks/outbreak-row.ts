import { z } from 'zod';
import { groupBy } from '../core/group-by';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { employmentRecord } from '../employment/employment';
import { textOf } from '../lists/pick-lists';
import { labelsOf } from '../lists/storage';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { dateIn, daysBetween } from '../time/calendar';
import { countCases, counterFields, countersOf } from './counters';
import { checklistOn } from './daily-items';
import { caseDatesOf, outbreakRecord, outbreakSchema, scopeNames, spanOf, type Outbreak } from './outbreak';
import { countStaffAtRisk } from './staff-at-risk';
import { readCases } from './staff-totals';

const count = z.int();

export const outbreakRowSchema = outbreakSchema.extend(stampsSchema.shape).extend({
  ...counterFields,
  facility: z.string(),
  scopeDetail: z.array(z.string()).describe('The names of its units, or of its facility'),
  type: z.literal('Infection Site'),
  typeValue: z.string().describe('The infection site'),
  resolved: z.boolean(),
  firstCaseDate: z.string().nullable(),
  lastCaseDate: z.string().nullable(),
  daysInOutbreak: count.describe('The declared date is day 1'),
  staffOnRoster: count.describe('The ill staff, and those employed in its area on any of its days'),
});

export type OutbreakRow = z.infer<typeof outbreakRowSchema>;

export async function outbreakRows(
  outbreaks: readonly Outbreak[],
  reference: Reference,
  context: QueryContext,
): Promise<OutbreakRow[]> {
  const { store, now } = context;
  const { places } = reference;
  const employment = outbreaks.length > 0 ? await store.all(employmentRecord) : [];
  const employedAt = groupBy(employment, ({ facilityId }) => facilityId);
  const rows: OutbreakRow[] = [];
  for (const outbreak of outbreaks) {
    const { facilityId, declaredDate, resolvedDate } = outbreak;
    const { residents, staff } = await readCases(outbreak, context);

    const lastDay = resolvedDate ?? dateIn(now, places.timeZone(facilityId));
    const cases = caseDatesOf([...residents, ...staff.curve]);
    const spells = employedAt.get(facilityId);
    rows.push({
      ...outbreak,
      ...countersOf(countCases(outbreak, residents), staff.counts),
      checklist: checklistOn(outbreak, lastDay),
      facility: places.facilityName(facilityId),
      scopeDetail: scopeNames(outbreak, places),
      type: 'Infection Site',
      typeValue: textOf(reference.sites, outbreak.siteId),
      resolved: resolvedDate !== null,
      ...cases,
      // A download from 0.1.0 with no right to staff has no employment, and the ill alone would make a rate of 100%.
      staffOnRoster: spells
        ? countStaffAtRisk(outbreak, spanOf({ ...outbreak, ...cases }, lastDay), spells, staff.offRoster)
        : (outbreak.staffOnRoster ?? 0),
      daysInOutbreak: Math.max(daysBetween(declaredDate, lastDay), 0) + 1,
    });
  }
  return rows;
}

async function readRow(id: string, context: QueryContext): Promise<OutbreakRow> {
  const outbreak = found(await context.store.get(outbreakRecord, id));
  return found((await outbreakRows([outbreak], await readReference(context.store), context))[0]);
}

/** One that has been deleted is not found. */
export async function readOutbreakRow({ id }: { id: string }, context: QueryContext): Promise<OutbreakRow> {
  const row = await readRow(id, context);
  return found(row.active ? row : undefined);
}

/** What the commands on one outbreak share. */
export const onOutbreak = {
  right: caseRights.modify,
  labels: labelsOf({ organism: 'organisms', typeValue: 'sites' }),
  output: outbreakRowSchema,
  reply: ({ id }: { id: string }, context: QueryContext) => readRow(id, context),
} as const;
