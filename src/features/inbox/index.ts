export { InboxSummary } from './inbox-summary';
