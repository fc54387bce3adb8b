export { CaseOutbreaks } from './case-outbreaks';
export { EarlyWarning, useSignals } from './early-warning';
