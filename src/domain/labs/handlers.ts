export { recordLabs, updateLabs } from './batch-commands';
export { labSummaryExport, labsExport } from './exports';
export { deleteLab, recordLab, updateLab } from './lab-commands';
export { labSummary, listBatches, listLabIds, listLabs } from './list-labs';
export { labWords } from './words';
