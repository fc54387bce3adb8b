import { stewardship } from '../../domain/treatments/stewardship';
import { defineWaiting } from '../../ui/screens/waiting';

/** What is due does not depend on the dates, so these take in no course to tally. */
const NO_DAYS = { start: '2000-01-01', end: '2000-01-01' };

export const timeOutsDue = defineWaiting({
  query: stewardship,
  input: (place) => ({ ...place, ...NO_DAYS }),
  count: ({ due }) => due.length,
  words: ['time-out due', 'time-outs due'],
});
