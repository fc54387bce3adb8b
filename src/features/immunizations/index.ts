export { BatchImmunizationDialog } from './batch-dialog';
export { CampaignPage } from './campaign-page';
export { ImmunizationsTab } from './immunizations-tab';
