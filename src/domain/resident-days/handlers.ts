export { residentDaysGrid, residentDaysTemplate } from './grid';
export { saveResidentDays } from './typed-days';
export { residentDaysWords } from './words';
