export { seasonDoses, vaccineCampaign } from './campaign';
export {
  deleteImmunization,
  recordImmunization,
  recordImmunizations,
  updateImmunization,
} from './immunization-commands';
export { immunizationCoverage, immunizationRates } from './immunization-rates';
export { immunizationsExport, listImmunizations } from './list-immunizations';
export { personVaccines } from './person-vaccines';
export { immunizationWords } from './words';
