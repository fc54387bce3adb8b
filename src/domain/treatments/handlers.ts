export { listTreatments } from './list-treatments';
export { stewardship } from './stewardship';
export { timeOutReport } from './time-out-report';
export { daysOfTherapy, medicationUsage } from './treatment-analyses';
export { deleteTreatment, recordTimeOut, recordTreatment, updateTreatment } from './treatment-commands';
export { treatmentWords } from './words';
