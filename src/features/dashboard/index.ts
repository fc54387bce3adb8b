export { DashboardPage } from './dashboard-page';
export { RoundPage } from './round-page';
