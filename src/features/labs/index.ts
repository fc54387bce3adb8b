export { CaseLabs, LabHistory } from './case-labs';
export { CultureFields, type CultureValues } from './culture-fields';
export { AttachedDocument, ReportLines } from './report-words';
export { useUnmatched } from './reviews-tile';
export { ResultTag, useLabActions } from './use-lab-actions';
