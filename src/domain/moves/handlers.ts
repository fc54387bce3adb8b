export { bedRisks } from './bed-risks';
export { transferSheet, transferSheetExport } from './transfer-sheet';
