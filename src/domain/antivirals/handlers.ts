export { decideAntivirals } from './decide';
export { rosterExport, unvaccinatedExport } from './exports';
export { antiviralRoster } from './roster';
export { unvaccinatedStaff } from './unvaccinated-staff';
export { antiviralWords } from './words';
