export { StewardshipPage } from './stewardship-page';
export { TreatmentsTab } from './treatments-tab';
export { TimeOutDialog } from './time-out-dialog';
