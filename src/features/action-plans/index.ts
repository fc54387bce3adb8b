export { PlanPage } from './plan-page';
export { PlansPage } from './plans-page';
