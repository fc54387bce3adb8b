export { BatchImmunizationDialog } from './batch-dialog';
export { ImmunizationsTab } from './immunizations-tab';
