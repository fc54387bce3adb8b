import { z } from 'zod';
import type { Code } from '../lists/codes/codes';

/** Everything that a definition can ask for, worded to follow "needs". */
export const findingWords = {
  fever: 'fever',
  highFever: 'a temperature above 38.9 °C',
  leukocytosis: 'a high white count',
  mentalChange: 'an acute change in mental status',
  acuteOnset: 'a sudden onset',
  fluctuating: 'a course that comes and goes',
  inattention: 'inattention',
  disorganizedThinking: 'disorganized thinking',
  alteredConsciousness: 'altered consciousness',
  delirium: 'new delirium',
  functionalDecline: 'acute functional decline',
  rigors: 'rigors',
  hypotension: 'new low blood pressure',
  fastPulse: 'a pulse above 100',
  otherSource: 'another source that explains it',
  diagnosed: 'a clinician’s diagnosis',

  runnyNose: 'a runny nose',
  congestion: 'congestion',
  soreThroat: 'a sore throat',
  hardToSwallow: 'difficulty swallowing',
  dryCough: 'a dry cough',
  neckGlands: 'swollen neck glands',
  chills: 'chills',
  headache: 'headache or eye pain',
  bodyAches: 'body aches',
  malaise: 'malaise',
  cough: 'a new or increased cough',
  sputum: 'new or increased sputum',
  purulentSputum: 'purulent sputum',
  lowOxygen: 'low oxygen saturation',
  lungExam: 'changed lung sounds',
  pleuriticPain: 'pleuritic chest pain',
  fastBreathing: 'fast breathing',
  xrayPneumonia: 'an X-ray that shows pneumonia',
  copd: 'COPD',
  over65: 'an age over 65',

  catheter: 'an indwelling catheter',
  dysuria: 'painful urination',
  genitalPain: 'pain in the testes or prostate',
  flankPain: 'flank pain',
  suprapubicPain: 'suprapubic pain',
  hematuria: 'visible blood in urine',
  incontinence: 'new incontinence',
  urgency: 'new urgency',
  frequency: 'new frequency',
  catheterPus: 'pus around the catheter',
  urineCulture: 'a urine culture',
  catheterCulture: 'a urine culture from the catheter',
  bloodMatchesUrine: 'the same organism in blood and urine',

  pus: 'pus at the site',
  heat: 'heat',
  redness: 'redness',
  swelling: 'swelling',
  tenderness: 'tenderness',
  serousDrainage: 'serous drainage',
  itchingRash: 'an itching rash',
  maculopapularRash: 'a maculopapular rash',
  fungalRash: 'a fungal rash',
  blisteringRash: 'a blistering rash',
  scabiesContact: 'a link to a lab-confirmed case',
  scabiesFound: 'scabies in a skin scraping or biopsy',
  fungusFound: 'a fungus in a specimen from the skin',
  herpesFound: 'that virus in a specimen from the rash',
  oralPatches: 'white patches in the mouth',
  eyePus: 'pus from the eye for 24 hours',
  eyeRedness: 'new redness of the eye',
  eyePain: 'eye pain for 24 hours',

  diarrhea: 'diarrhea',
  vomiting: 'vomiting',
  looseStool: 'a loose stool',
  vomitedOnce: 'one episode of vomiting',
  nausea: 'nausea',
  abdominalPain: 'abdominal pain',
  megacolon: 'toxic megacolon',
  colitis: 'pseudomembranous colitis',
  stoolPathogen: 'a pathogen in the stool',
  norovirus: 'a stool that is positive for norovirus',
  cDifficile: 'C. difficile toxin or a toxigenic strain in the stool',
} as const;

export type Finding = keyof typeof findingWords;

const FINDINGS = Object.keys(findingWords) as [Finding, ...Finding[]];

/** These come from measurements, labs and the person's record, never from a tick. */
const WORKED_OUT: readonly Finding[] = [
  'highFever',
  'over65',
  'catheter',
  'scabiesFound',
  'fungusFound',
  'herpesFound',
  'urineCulture',
  'catheterCulture',
  'bloodMatchesUrine',
  'stoolPathogen',
  'norovirus',
  'cDifficile',
  'xrayPneumonia',
];

export const tickedFinding = z.enum(FINDINGS.filter((finding) => !WORKED_OUT.includes(finding)) as [Finding]);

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
