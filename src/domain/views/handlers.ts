export { committeeReport } from './committee-report';
export { listInbox } from './inbox';
export { personTimeline } from './timeline';
export { todaysRound } from './todays-round';
