import { inboxSources } from '../views/inbox';
import { eventsOf, onTimeline } from '../views/timeline';
import { acknowledgementRecord, describeActions } from './acknowledgement';
import { newResults } from './new-results';
import { resistedTreatments } from './resisted-treatments';

const answers = eventsOf(acknowledgementRecord, (answer) => ({
  date: answer.date,
  title: `Acknowledged by ${answer.by}`,
  detail: `${answer.finding}. ${describeActions(answer)}`,
}));

export const contributions = [
  inboxSources.add(newResults, 10),
  inboxSources.add(resistedTreatments, 30),
  onTimeline('acknowledgement', answers, 75),
];
