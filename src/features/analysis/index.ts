export { AnalysisLandingPage } from './landing-page';
export { AnalysisRoute } from './pages';
export { SummaryTable } from './summary-table';
