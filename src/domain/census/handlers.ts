export { listStays } from './list-stays';
export { openRecords } from './open-records';
export { censusOn, residentDays } from './resident-days';
export { assignBed, correctStay, deleteStay, dischargeResident, recordStay, unassignBed } from './stay-commands';
export { censusWords } from './words';
