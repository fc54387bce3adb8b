export { TreatmentsTab } from './treatments-tab';
