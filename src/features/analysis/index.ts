export { AnalysisLandingPage } from './landing-page';
export { AnalysisRoute } from './pages';
