export { CaseTreatments, TreatmentHistory } from './case-treatments';
