import { auditSteps } from './audits';
import { caseSteps } from './cases';
import { courseSteps } from './courses';
import { doseSteps } from './doses';
import { labSteps } from './labs';
import { mergeSteps } from './merges';
import { outbreakSteps } from './outbreaks';
import { precautionSteps } from './precautions';
import { setupSteps } from './setup';
import { staffSteps } from './staff';
import { staySteps } from './stays';

/**
 * Each kind of step, with how often it is tried. A step gives the command to `send`, and what the clerk is to `note` if
 * the product accepts it. It gives nothing when there is nothing for it to act on.
 */
export const steps = {
  ...staySteps,
  ...staffSteps,
  ...caseSteps,
  ...precautionSteps,
  ...courseSteps,
  ...labSteps,
  ...doseSteps,
  ...outbreakSteps,
  ...auditSteps,
  ...mergeSteps,
  ...setupSteps,
};
