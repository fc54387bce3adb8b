import { caseRecord, type Case } from '../case-record/case';
import { changeSite, updateCase } from '../cases/update-case';
import { invalid } from '../core/problem';
import type { Write } from '../core/staged-store';
import { byId } from '../core/store';
import { isStillEnded } from '../edits/ended-by';
import type { Ledger, Saved } from '../imports/corrections/ledger';
import { daysApart, likenessOfDates, type Likeness } from '../imports/corrections/likeness';
import { DELETED, type Difference, type Review } from '../imports/corrections/review';
import type { ChangeWords } from '../imports/kind';
import { textOf } from '../lists/pick-lists';
import { linkRecord } from '../outbreaks/link';
import { outbreakRecord } from '../outbreaks/outbreak';
import { linkCase, unlinkCase } from '../outbreaks/outbreak-commands';
import { undeleted } from '../people/about-person';

export type Signs = Pick<Case, 'symptomIds' | 'otherSymptoms'>;
type Details = Pick<Case, 'onsetTime' | 'infectionType' | 'confirmed' | 'origin' | 'hospitalizedDate'>;
type Ending = Pick<Case, 'outcome' | 'outcomeSubType' | 'resolutionDate'>;

/** What a row says of a case, under the record's names. A null outcome is "Not Resolved". */
export interface CaseRow extends Pick<Case, 'siteId' | 'onsetDate'>, Partial<Details & Signs & Ending> {
  primaryOrganism?: string;
}

/** A second episode does not begin this soon after the first, while that goes on. */
const SAME_ONSET_DAYS = 3;
const NEAR_ONSET_DAYS = 7;
const EPISODE_DAYS = 14;

export function likenessToCase(row: CaseRow, infection: Case): Likeness | 'exact' | undefined {
  const apart = daysApart(row.onsetDate, infection.onsetDate);
  if (row.siteId !== infection.siteId) return apart === 0 ? 'likely' : apart <= EPISODE_DAYS ? 'remote' : undefined;
  if (apart === 0) return 'exact';
  if (row.resolutionDate && row.resolutionDate === infection.resolutionDate) return 'certain';
  const overlap =
    row.onsetDate <= (infection.resolutionDate ?? '9') && infection.onsetDate <= (row.resolutionDate ?? '9');
  if (overlap) return apart <= SAME_ONSET_DAYS ? 'certain' : apart <= NEAR_ONSET_DAYS ? 'likely' : 'possible';
  return likenessOfDates(row.onsetDate, infection.onsetDate, EPISODE_DAYS);
}

/** The row without what another record decides: a linked result its organism, and a death or discharge its end. */
function ownPart(row: CaseRow, infection: Case, review: Review): CaseRow {
  const own = { ...row };
  const named = infection.organismDetails.find(({ type }) => type === 'Primary')?.organism;
  if (infection.primaryLabId && row.primaryOrganism && row.primaryOrganism !== infection.primaryOrganism) {
    const message = `"${row.primaryOrganism}" was left out: the case's lab result says "${infection.primaryOrganism}".`;
    if (row.primaryOrganism !== named) review.leaveOut({ field: 'organism', message });
    delete own.primaryOrganism;
  }
  if (row.outcome === null && isStillEnded(infection)) {
    const message = `It stays ended as ${infection.outcome} on ${infection.resolutionDate}, by the resident's stay.`;
    review.leaveOut({ field: 'outcome', message });
    delete own.outcome;
  }
  return own;
}

/** Takes it out of other outbreaks, and resolves to whether it is to join this one. */
async function leaveOthers(caseId: string, outbreakId: string, ledger: Ledger, review: Review): Promise<boolean> {
  const links = await ledger.store.find(linkRecord, 'caseId', caseId);
  const own = links.find((link) => link.outbreakId === outbreakId);
  if (own?.linked) return false;
  let joins = !own || 'linked' in (await review.allowed(linkRecord, own, { linked: true }));
  for (const link of undeleted(links)) {
    if ('outbreakId' in (await review.allowed(linkRecord, link, { outbreakId })))
      await ledger.perform(unlinkCase, { id: link.outbreakId, caseId });
    else joins = false;
  }
  return joins;
}

export async function correctCase(
  infection: Case,
  { outbreakId, carriedOver, ...row }: CaseRow & { outbreakId: string | undefined; carriedOver: Signs },
  ledger: Ledger,
  review: Review,
): Promise<Saved> {
  if (!infection.active) return { outcome: 'skipped', notes: [DELETED] };
  const { id } = infection;
  const changes = await review.allowed(caseRecord, infection, ownPart(row, infection, review));
  const joins = outbreakId && (await leaveOthers(id, outbreakId, ledger, review));
  const { siteId, primaryOrganism, ...edits } = changes;
  if (siteId) {
    if (undeleted(await ledger.store.find(linkRecord, 'caseId', id)).length > 0)
      throw invalid({ infectionSite: 'The case is in an outbreak of its present site. Unlink it there first.' });
    const { infectionType, symptomIds, otherSymptoms } = row;
    const signs = symptomIds ? { symptomIds, otherSymptoms } : carriedOver;
    await ledger.perform(changeSite, { id, infectionSite: siteId, infectionType, ...signs, allowDuplicate: true });
  }
  if (primaryOrganism || Object.keys(edits).length > 0) {
    const others = infection.organismDetails.filter(({ type }) => type !== 'Primary');
    await ledger.perform(updateCase, {
      ...edits,
      id,
      organismDetails: primaryOrganism ? [{ type: 'Primary', organism: primaryOrganism }, ...others] : undefined,
      // A new outcome drops the old detail, though the row may repeat it.
      outcomeSubType: edits.outcome ? row.outcomeSubType : edits.outcomeSubType,
      allowDuplicate: edits.outcome === null,
    });
  }
  if (joins) await ledger.perform(linkCase, { id: outbreakId, caseId: id });
  return { outcome: joins || Object.keys(changes).length > 0 ? 'updated' : 'unchanged', notes: [] };
}

function changedLink({ type, before, after }: Write): Difference[] {
  const outbreakOf = (link: object = {}): unknown =>
    Reflect.get(link, 'linked') ? Reflect.get(link, 'outbreakId') : null;
  const [was, is] = [outbreakOf(before), outbreakOf(after)];
  return type.kind === linkRecord.kind && was !== is ? [{ field: 'outbreakId', before: was, after: is }] : [];
}

export const caseChanges: ChangeWords = {
  names: {
    primaryOrganism: 'primaryOrganism',
    otherSymptoms: 'otherSymptoms',
    siteId: 'infectionSite',
    symptomIds: 'symptoms',
    outbreakId: 'outbreak',
  },
  async values({ sites, symptoms }, store) {
    const outbreaks = byId(await store.all(outbreakRecord));
    return {
      outbreakId: (id: string) => outbreaks.get(id)?.caseNumber ?? 'One with no number',
      siteId: (id: number) => textOf(sites, id),
      symptomIds: (ids: number[]) => ids.map((id) => textOf(symptoms, id)),
    };
  },
  elsewhere: changedLink,
};
