export { ppeChecklist } from './checklist';
export { ppeAuditsExport, ppeComplianceExport } from './exports';
export { ppeInformation } from './information';
export { deletePpeAudit, recordPpeAudit, updatePpeAudit } from './ppe-commands';
export { listPpeObservers, ppeCompliance, searchPpeAudits } from './ppe-queries';
export { ppeWords } from './words';
