import type { List } from '../lists/list';
import { standingFlags, type Flag } from '../people/flags';
import type { PrecautionRow } from './precaution';

/** Precautions that a person is on for what they carry or have in place, and not for an illness that passes. */

type Kinds = List<'precautionTypes'>;

export function isCarriersContact(precautionId: number, flags: readonly Flag[], kinds: Kinds): boolean {
  return kinds.is(precautionId, 'contact') && standingFlags(flags).some(({ kind }) => kind === 'organism');
}

/**
 * Those of a case that should not end with it: Enhanced Barrier, and a carrier's Contact, unless the person has the
 * like apart from the case. `theirs` are all of the person's.
 */
export function outlastingCase(
  caseId: string,
  theirs: readonly PrecautionRow[],
  flags: readonly Flag[],
  kinds: Kinds,
): PrecautionRow[] {
  const lasting = theirs.filter(({ state, endDate }) => state === 'active' && endDate === null);
  const hasApart = (...codes: ('contact' | 'enhanced-barrier')[]): boolean =>
    lasting.some((each) => each.caseId !== caseId && kinds.is(each.precautionId, ...codes));
  return lasting
    .filter((each) => each.caseId === caseId)
    .filter(({ precautionId }) =>
      kinds.is(precautionId, 'enhanced-barrier')
        ? !hasApart('enhanced-barrier')
        : isCarriersContact(precautionId, flags, kinds) && !hasApart('contact', 'enhanced-barrier'),
    );
}
