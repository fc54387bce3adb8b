export { correctEmployment, deleteEmployment, recordEmployment } from './employment-commands';
export { listEmployment } from './list-employment';
export { staffExport } from './staff-export';
export { employmentWords } from './words';
