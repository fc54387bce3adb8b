import { CRITERIA_LABELS, type CriteriaChange } from '../case-record/case';
import { mcGeer } from '../criteria/mcgeer';

/** Such as "Criteria Met (Scabies)". */
export function describeVerdict({ ruleIds, rulesVersion }: CriteriaChange['was']): string {
  if (rulesVersion === null) return CRITERIA_LABELS.notEvaluated;
  const names = mcGeer.definitions.filter(({ id }) => ruleIds.includes(id)).map(({ name }) => name);
  return ruleIds.length > 0 ? `${CRITERIA_LABELS.met} (${names.join('; ')})` : CRITERIA_LABELS.notMet;
}

export function describeCause({ cause, became }: CriteriaChange): string {
  return cause === 'lists' ? 'after a change to the pick lists' : `under ${became.rulesVersion ?? 'new definitions'}`;
}
