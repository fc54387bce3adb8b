import { INTERVAL_NOTE, type PracticeWords } from '../practice/practice-words';
import { timedStatus, type Status } from '../practice/tally';
import type { Observation } from './observation';

export function statusOf({ outcome, minimumSeconds }: Pick<Observation, 'outcome' | 'minimumSeconds'>): Status {
  return outcome.outcome === 'Missed' ? 'missed' : timedStatus(outcome.seconds, minimumSeconds[outcome.outcome]);
}

export const handHygiene: PracticeWords = {
  title: 'Hand Hygiene Compliance',
  counts: 'observation',
  done: 'cleaned',
  statusLabels: { complete: 'Complete', incomplete: 'Incomplete', missed: 'Missed' },
  notes: [
    'Compliance is complete plus incomplete, over all observations. Strict compliance is complete alone, over all observations.',
    'Incomplete is a rub or wash that was timed and fell short of the minimum seconds. An untimed rub or wash is complete.',
    'An observation with several moments counts under each of them, and once in the total.',
    INTERVAL_NOTE,
  ],
};
