export { complianceReport, complianceSummary } from './compliance-report';
export { complianceExport, observationsExport } from './exports';
export { listObservations, listObservers } from './list-observations';
export { deleteObservation, recordObservations, updateObservation } from './observation-commands';
export { quotaProgress, setQuota } from './quotas';
export { handHygieneWords } from './words';
