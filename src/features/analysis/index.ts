export { describePage } from './analysis-page';
export type { Details } from './description';
export { Method, Notices } from './remarks';
