import type { CommandContext } from '../core/command';
import { Problem } from '../core/problem';
import { siteRecord } from '../organization/pick-lists';
import { fullName, personRecord } from '../people/person';
import { caseRecord, isOpen, type Case } from './case';

/**
 * A second open case for one person and site is refused unless it is asked for. Queued work is accepted instead,
 * because its precautions must reach colleagues now: this returns the case to flag it against.
 */
export async function openDuplicate(
  { id, personId, siteId }: Pick<Case, 'id' | 'personId' | 'siteId'>,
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
