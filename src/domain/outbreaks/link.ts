import { z } from 'zod';
import { caseRecord, caseSchema, type CaseFields } from '../case-record/case';
import { calendarDate, derivedId, listId, recordId } from '../core/fields';
import { check } from '../core/problem';
import type { RecordOf } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import type { Reader } from '../core/store';
import { isStillEnded } from '../edits/ended-by';
import { changedFields } from '../edits/merge-edit';
import { aboutPersonSchema, defineRecordAboutPerson, ownAndFollowed, undeleted } from '../people/about-person';
import { personRecord } from '../people/person';
import { caseRights } from '../people/rights';
import { addDays } from '../time/calendar';
import { outbreakRecord, type Outbreak, type OutbreakFields } from './outbreak';

const caseFacts = caseSchema.pick({
  onsetDate: true,
  unitId: true,
  confirmed: true,
  hospitalizedDate: true,
  outcome: true,
  outcomeSubType: true,
  resolutionDate: true,
});

/** A row of the line list, by the titles of its columns. */
export const lineValues = z.record(z.string().max(50), z.string().max(5000));

/**
 * A case's place in an outbreak. It repeats the facts that are counted, so that a case which began at another facility
 * counts too. It is `active` while it is linked and its case stands.
 */
const linkSchema = aboutPersonSchema.extend({
  outbreakId: recordId,
  caseId: recordId,
  linked: z.boolean(),
  /** Among the outbreak's residents, or among its staff. No number is given twice. */
  number: z.int(),
  onsetFacilityId: listId,
  ...caseFacts.shape,
  diedOn: calendarDate
    .nullish()
    .describe('Set if its person died while the case was open, or after a discharge had ended it'),
  endedByDeath: z
    .boolean()
    .optional()
    .describe('The entry of that death ended the case, and nobody judged its outcome'),
  reported: z.object({ at: z.string(), values: lineValues }).nullable(),
});

type LinkFields = z.infer<typeof linkSchema>;

export const linkRecord = defineRecordAboutPerson<LinkFields, 'outbreakId' | 'caseId' | 'personId'>({
  kind: 'outbreakCase',
  label: 'Outbreak case',
  schema: linkSchema,
  right: caseRights.read,
  indexes: ['outbreakId', 'caseId', 'personId'],
  uncounted: true,
});

export type Link = RecordOf<typeof linkRecord>;

/** "R3" for a resident, "S1" for staff. */
export function caseNumberOf({ personType, number }: LinkFields): string {
  return `${personType === 'Staff' ? 'S' : 'R'}${number}`;
}

/** A case that nobody resolved must not bring a death from months later into its outbreak. */
const DAYS_AFTER_OUTBREAK = 30;

/** The day of a death that counts in the outbreak, whether or not anyone has resolved the case. */
export function deathIn(
  { resolvedDate }: OutbreakFields,
  { outcome, resolutionDate, diedOn, endedByDeath }: LinkFields,
): string | null {
  const day = outcome === 'Deceased' ? resolutionDate : diedOn;
  if (!day) return null;
  const isJudged = outcome === 'Deceased' && !endedByDeath;
  return isJudged || !resolvedDate || day <= addDays(resolvedDate, DAYS_AFTER_OUTBREAK) ? day : null;
}

export async function linksOf(store: Reader, outbreakId: string): Promise<Link[]> {
  return undeleted(await store.find(linkRecord, 'outbreakId', outbreakId)).toSorted((a, b) => a.number - b.number);
}

type Placing = Pick<LinkFields, 'id' | 'outbreakId' | 'facilityId' | 'followedTo' | 'linked' | 'number' | 'reported'>;

async function following(link: Placing, infection: CaseFields, store: Reader): Promise<LinkFields> {
  const { dateOfDeath } = (await store.get(personRecord, infection.personId)) ?? {};
  const seenAt = new Set([...link.followedTo, ...ownAndFollowed(infection)]);
  const leftIll = infection.outcome === 'Discharged' && isStillEnded(infection);
  return {
    ...link,
    ...caseFacts.parse(infection),
    diedOn: dateOfDeath && (leftIll || dateOfDeath < (infection.resolutionDate ?? '9')) ? dateOfDeath : null,
    endedByDeath: infection.outcome === 'Deceased' && isStillEnded(infection),
    caseId: infection.id,
    personId: infection.personId,
    personType: infection.personType,
    onsetFacilityId: infection.facilityId,
    followedTo: [...seenAt].filter((id) => id !== link.facilityId),
    active: link.linked && infection.active,
  };
}

/** For every command that changes a case's onset, status or outcome, or deletes it. */
export async function keepLinksUp(infection: CaseFields, store: CommandStore): Promise<void> {
  for (const link of await store.find(linkRecord, 'caseId', infection.id)) {
    const kept = await following(link, infection, store);
    if (changedFields(link, kept).length > 0) await store.keepUp(linkRecord, kept);
  }
}

/** For a change to a person's date of death, or to where their cases began. */
export async function keepLinksOfPersonUp(personId: string, store: CommandStore): Promise<void> {
  for (const caseId of new Set((await store.find(linkRecord, 'personId', personId)).map((link) => link.caseId))) {
    const infection = await store.get(caseRecord, caseId);
    if (infection) await keepLinksUp(infection, store);
  }
}

/** A case that is linked again gets its old number back. */
export async function addToOutbreak(outbreak: Outbreak, infection: CaseFields, store: CommandStore): Promise<void> {
  const { id: outbreakId, facilityId } = outbreak;
  check({
    caseId:
      (!ownAndFollowed(infection).includes(facilityId) && "Choose a case of the outbreak's facility") ||
      (infection.siteId !== outbreak.siteId && "Choose a case of the outbreak's infection site"),
  });
  const links = await store.find(linkRecord, 'outbreakId', outbreakId);
  const earlier = links.find(({ caseId }) => caseId === infection.id);
  if (earlier?.linked) return;
  const number = links.filter(({ personType }) => personType === infection.personType).length + 1;
  const fresh = { id: derivedId(outbreakId, infection.id), outbreakId, facilityId, number };
  const link = earlier ?? { ...fresh, followedTo: [], reported: null };
  await store.keepUp(linkRecord, await following({ ...link, linked: true }, infection, store));
  // So that someone who deletes the outbreak without having seen this case is refused.
  await store.update(outbreakRecord, outbreak);
}

export async function removeFromOutbreak(link: Link, store: CommandStore): Promise<void> {
  if (link.linked) await store.keepUp(linkRecord, { ...link, linked: false, active: false });
}

/** When two cases are merged, the one that is kept is in the outbreaks of both, once. */
export async function moveLinks(fromCaseId: string, toCaseId: string, store: CommandStore): Promise<void> {
  const own = await store.find(linkRecord, 'caseId', toCaseId);
  for (const link of await store.find(linkRecord, 'caseId', fromCaseId)) {
    // Moved, it could be linked again as the kept case's, and undoing the merge would take that away.
    if (!link.linked) continue;
    const twin = own.find(({ outbreakId }) => outbreakId === link.outbreakId);
    if (twin && !twin.linked) await store.keepUp(linkRecord, { ...twin, linked: true });
    await store.keepUp(linkRecord, twin ? { ...link, active: false } : { ...link, caseId: toCaseId });
  }
}
