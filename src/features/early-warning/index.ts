export { CaseOutbreaks } from './case-outbreaks';
export { EarlyWarning } from './early-warning';
