import type { LabFields } from '../labs/lab';
import { isFind, isPreliminaryFind } from '../labs/news';
import { testedFor } from '../labs/rapid-tests';
import type { Lists } from '../lists/list';
import { strainName } from '../lists/resistance';

/** The result in a few words, such as "Escherichia coli (ESBL)" or "Negative for MRSA". */
export function findingOf(lab: LabFields, lists: Lists<'labResults'>): string {
  const name = lab.organism ? strainName(lab.organism, lab.resistance) : testedFor(lab.notes);
  if (!lab.active)
    return `${lab.slot?.withdrawn ? 'Withdrawn by the laboratory' : 'Result deleted'}${name ? `: ${name}` : ''}`;
  if (!isFind(lab, lists)) return `Now ${lab.result}${name ? ` for ${name}` : ''}`;
  const isEarly = isPreliminaryFind(lab, lists) || lists.labResults.is(lab.result, 'preliminary-positive');
  return `${isEarly ? 'Preliminary positive' : 'Positive'}${name ? ` for ${name}` : ''}`;
}

export const resistedFinding = (lab: LabFields, medication: string): string =>
  `${strainName(lab.organism ?? 'The organism', lab.resistance)} is resistant to ${medication}`;
