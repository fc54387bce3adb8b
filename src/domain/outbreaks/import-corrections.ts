import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId, recordId } from '../core/fields';
import { check } from '../core/problem';
import { sameUnits } from '../employment/employment';
import { contradict, daysApart, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import { caseRights } from '../people/rights';
import { linksOf } from './link';
import { outbreakRecord, type Outbreak } from './outbreak';

type OutbreakRow = Pick<Outbreak, 'facilityId' | 'siteId' | 'declaredDate'> &
  Partial<Pick<Outbreak, 'unitIds' | 'caseNumber' | 'resolvedDate' | 'notes'>>;

const SAME_START_DAYS = 3;
const NEAR_DAYS = 14;
/** Some lists number their outbreaks afresh each year. */
const NUMBER_DAYS = 183;

export function likenessToOutbreak(row: OutbreakRow, outbreak: Outbreak): Likeness | 'exact' | undefined {
  const apart = daysApart(row.declaredDate, outbreak.declaredDate);
  const sameFacility = row.facilityId === outbreak.facilityId;
  const samePlace = sameFacility && sameUnits(row.unitIds ?? outbreak.unitIds, outbreak.unitIds);
  const sameSite = row.siteId === outbreak.siteId;
  const differences = [!samePlace, !sameSite, apart > 0].filter(Boolean).length;
  const sameEnd = Boolean(row.resolvedDate) && row.resolvedDate === outbreak.resolvedDate;
  // A list of several homes' outbreaks may name the home only in the notes.
  const sameNotes = !contradict(row.notes, outbreak.notes);

  if (contradict(row.caseNumber, outbreak.caseNumber)) return differences === 0 && sameNotes ? 'likely' : undefined;
  if (differences === 0) return 'exact';
  if (row.caseNumber && outbreak.caseNumber) {
    if (differences === 1 && sameFacility && (apart <= NEAR_DAYS || sameEnd)) return 'certain';
    if (apart <= NEAR_DAYS) return differences === 1 ? 'likely' : sameFacility ? 'possible' : 'remote';
    return sameFacility ? likenessOfDates(row.declaredDate, outbreak.declaredDate, NUMBER_DAYS) : undefined;
  }
  if (differences > 1 || !sameFacility) return undefined;
  if (!sameNotes) return apart <= NEAR_DAYS ? 'remote' : undefined;
  if (apart === 0) return 'likely';
  const overlap =
    row.declaredDate <= (outbreak.resolvedDate ?? '9') && outbreak.declaredDate <= (row.resolvedDate ?? '9');
  if (sameEnd || (overlap && apart <= SAME_START_DAYS)) return 'certain';
  return overlap ? 'possible' : likenessOfDates(row.declaredDate, outbreak.declaredDate, NEAR_DAYS);
}

/** Only an import runs it, so it has no route of its own. Cases are linked by site and facility, so it must have none. */
export const refileOutbreak = defineCommand({
  name: 'outbreak.update',
  summary: "Correct an outbreak's site or facility",
  right: caseRights.modify,
  route: { method: 'PATCH', path: '' },
  input: z.object({ id: recordId, siteId: listId.optional(), facilityId: listId.optional() }),
  output: z.null(),
  async run({ id, siteId, facilityId }, { store }) {
    const outbreak = await store.requireUndeleted(outbreakRecord, id);
    const hasCases = (await linksOf(store, id)).length > 0;
    check({
      [siteId ? 'infectionSite' : 'facility']: hasCases && 'Cases are linked to the outbreak. Unlink them first',
    });
    const place = facilityId && { facilityId, scope: 'Facility' as const, unitIds: [] };
    await store.update(outbreakRecord, { ...outbreak, ...place, siteId: siteId ?? outbreak.siteId });
  },
  reply: () => Promise.resolve(null),
});
