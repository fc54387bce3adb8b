import { complianceWords } from './action-plans/words';
import { assistantWords } from './assistant/words';
import { caseWords } from './cases/words';
import { censusWords } from './census/words';
import { employmentWords } from './employment/words';
import { floorMapWords } from './floor-map/words';
import { handHygieneWords } from './hand-hygiene/words';
import { immunizationWords } from './immunizations/words';
import { labWords } from './labs/words';
import { mergeWords } from './merges/words';
import { outbreakWords } from './outbreaks/words';
import { peopleWords } from './people/words';
import { ppeWords } from './ppe/words';
import { residentDaysWords } from './resident-days/words';
import { treatmentWords } from './treatments/words';

/** How each command that a tablet can queue reads on the sync page, by the command's name. */
export const entryWords = new Map([
  ...peopleWords,
  ...censusWords,
  ...employmentWords,
  ...immunizationWords,
  ...caseWords,
  ...mergeWords,
  ...labWords,
  ...treatmentWords,
  ...outbreakWords,
  ...handHygieneWords,
  ...ppeWords,
  ...residentDaysWords,
  ...complianceWords,
  ...assistantWords,
  ...floorMapWords,
]);
