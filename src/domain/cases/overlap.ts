import type { CaseFields } from '../case-record/case';

const beganBeforeEndOf = (one: CaseFields, { resolutionDate }: CaseFields): boolean =>
  resolutionDate === null || one.onsetDate < resolutionDate;

/** Two cases of one site that may be one infection, because each began before the other had ended. */
export function overlapsWith(a: CaseFields, b: CaseFields): boolean {
  return a.siteId === b.siteId && (a.onsetDate === b.onsetDate || (beganBeforeEndOf(a, b) && beganBeforeEndOf(b, a)));
}
