export { recordLabs, updateLabs } from './batch-commands';
export { labSummaryExport, labsExport } from './exports';
export { deleteLab, recordLab, updateLab } from './lab-commands';
export { labSummary, listBatches, listLabIds, listLabs } from './list-labs';
export { confirmReport } from './reports/confirm-report';
export { checkResults, earlierResults } from './reports/earlier-results';
export { countReviews, getReport, waitingReports } from './reports/list-reports';
export { forgetWording, listWordings } from './reports/wordings';
export { labWords } from './words';
