export { TreatmentsTab } from './treatments-tab';
export { TimeOutDialog } from './time-out-dialog';
