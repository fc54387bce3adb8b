export { committeeReport } from './committee-report';
export { personTimeline } from './timeline';
export { todaysRound } from './todays-round';
