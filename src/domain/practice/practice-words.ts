import { SMALL_SAMPLE, type Status } from './tally';

/** What hand hygiene or PPE calls things. */
export interface PracticeWords {
  title: string;
  /** One of the things that it counts. */
  counts: string;
  /** What the compliant ones were, as in "12 of 15 cleaned". */
  done: string;
  statusLabels: Record<Status, string>;
  notes: string[];
}

export const INTERVAL_NOTE = `Each range is a 95% Wilson interval: where the true figure probably lies, given n. A sample under ${SMALL_SAMPLE} is marked small.`;
