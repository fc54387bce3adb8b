export { CaseDialog } from './case-dialog';
export { NewCaseDialog } from './new-case-dialog';
export { SurveillancePage } from './surveillance-page';
