export { CaseTreatments, TreatmentHistory } from './case-treatments';

export { TimeOutDialog } from './time-out-dialog';
export { TreatmentDialog } from './treatment-dialog';
