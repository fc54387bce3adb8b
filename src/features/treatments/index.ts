export { StewardshipPage } from './stewardship-page';
export { TreatmentsTab } from './treatments-tab';
