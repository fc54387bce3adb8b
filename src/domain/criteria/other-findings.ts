import { findingWords, type Finding } from '../lists/findings';
import type { Code } from '../lists/define-list';

type Ticks = Partial<Record<Finding, string>>;

const leftShift = { leukocytosis: 'High white count or left shift' };
const delirium = { delirium: 'New delirium, diagnosed' };

/** What a nurse can tick for a site besides its symptoms. */
const otherFindings: Partial<Record<Code<'sites'>, Ticks>> = {
  respiratory: {
    ...leftShift,
    ...delirium,
    hardToSwallow: 'Difficulty swallowing',
    lungExam: 'New or changed lung sounds',
    copd: 'Has COPD',
  },
  uti: { ...leftShift, ...delirium, hypotension: 'New low blood pressure', otherSource: 'Another source explains it' },
  skin: {
    ...leftShift,
    maculopapularRash: 'Maculopapular rash',
    diagnosed: 'Diagnosed by a clinician',
    scabiesContact: 'Linked to lab-confirmed scabies',
  },
  gi: { megacolon: 'Toxic megacolon on imaging', colitis: 'Pseudomembranous colitis' },
  eent: {
    eyePus: 'Pus from the eye for 24 hours',
    eyeRedness: 'New or increased eye redness',
    eyePain: 'Eye pain for 24 hours',
    oralPatches: 'White patches or plaques in the mouth',
    diagnosed: 'Diagnosed by a clinician',
  },
  bsi: { fever: 'Fever', rigors: 'Rigors', mentalChange: 'New delirium' },
  other: { fever: 'Fever', rigors: 'Rigors', mentalChange: 'New delirium' },
};

export function otherFindingsAt(site: Code<'sites'> | null): Ticks | undefined {
  return site ? otherFindings[site] : undefined;
}

/** Each finding as it reads where it is ticked. */
export const tickLabels: Record<Finding, string> = Object.assign({}, findingWords, ...Object.values(otherFindings), {
  mentalChange: 'Delirium or mental change',
});
