import { caseRecord, isOpen, type CaseFields } from '../case-record/case';
import type { CommandContext } from '../core/command';
import { Problem } from '../core/problem';
import type { CommandStore } from '../core/staged-store';
import { siteRecord } from '../lists/pick-lists';
import { fullName, personRecord } from '../people/person';

/**
 * A second open case for one person and site is refused unless it is asked for. Queued work is accepted instead,
 * because its precautions must reach colleagues now: this returns the case to flag it against.
 */
export async function openDuplicate(
  { id, personId, siteId }: Pick<CaseFields, 'id' | 'personId' | 'siteId'>,
  allowDuplicate: boolean | undefined,
  { store, queued }: CommandContext,
): Promise<string | null> {
  if (allowDuplicate) return null;
  const cases = await store.find(caseRecord, 'personId', personId);
  const existing = cases.find((other) => other.id !== id && other.siteId === siteId && isOpen(other));
  if (!existing || queued) return existing?.id ?? null;
  const site = await store.require(siteRecord, siteId);
  const person = await store.require(personRecord, personId);
  throw new Problem('duplicate-case', {
    detail: `${site.displayText} case already exists for ${fullName(person)}`,
    existingId: existing.id,
  });
}

/** After two people have been merged, each open case that repeats an earlier one is flagged. */
export async function flagOpenDuplicates(personId: string, store: CommandStore): Promise<void> {
  const open = (await store.find(caseRecord, 'personId', personId)).filter(isOpen);
  for (const infection of open) {
    const first = open.find(({ siteId }) => siteId === infection.siteId);
    if (first && first !== infection && !infection.duplicateOf && !first.duplicateOf)
      await store.keepUp(caseRecord, { ...infection, duplicateOf: first.id });
  }
}

const beganBeforeEndOf = (one: CaseFields, { resolutionDate }: CaseFields): boolean =>
  resolutionDate === null || one.onsetDate < resolutionDate;

/** Two cases of one site that may be one infection, because each began before the other had ended. */
export function overlapsWith(a: CaseFields, b: CaseFields): boolean {
  return a.siteId === b.siteId && (a.onsetDate === b.onsetDate || (beganBeforeEndOf(a, b) && beganBeforeEndOf(b, a)));
}
