export { LabResultsPage } from './lab-results-page';
export { LabsTab } from './labs-tab';
export { LabDialog } from './lab-dialog';
