export { LabsTab } from './labs-tab';
export { CultureFields, type CultureValues } from './culture-fields';
export { AttachedDocument, ReportLines } from './report-words';
export { ReviewsTile, useUnmatched } from './reviews-tile';
export { ResultTag, useLabActions } from './use-lab-actions';
