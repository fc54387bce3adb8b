export { registerExport } from './export-register';
export { listRegister } from './list-register';
