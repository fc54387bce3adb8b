import { useRef, useState } from 'react';
import { HOUR_MS } from '../../domain/time/instants';
import { useWorkplace } from '../../ui/workplace';
import type { Timer } from './timing';

/** After this long without a tap, it is a new round on whichever unit the observer now stands. */
const ROUND_LAPSES_MS = 2 * HOUR_MS;
const MOST_WORKERS = 4;

/** One of the people being watched. */
export interface Followed {
  workerTypeId: number | null;
  momentIds: number[];
  customTypeIds: number[];
  timer: Timer;
}

export interface Recorded {
  id: string;
  words: string;
  /** Set once a comment has changed it. */
  revision?: number;
}

export interface Round {
  unitId: number | null;
  /** Null between rounds. */
  startedAt: number | null;
  /** Set while its feedback card is shown. */
  endedAt: number | null;
  lastTapAt: number;
  workers: Followed[];
  /** Which of them the buttons are about. */
  current: number;
  /** What Undo would take back, latest last. */
  recorded: Recorded[];
  /** Every observation that it made, less those taken back. */
  ownIds: string[];
}

export const nobody: Followed = { workerTypeId: null, momentIds: [], customTypeIds: [], timer: null };

export const freshRound = {
  endedAt: null,
  workers: Array<Followed>(MOST_WORKERS).fill(nobody),
  current: 0,
  recorded: [],
  ownIds: [],
};

export interface RoundStore {
  round: Round;
  /** As it is this instant, which after quick taps is ahead of what has been drawn. */
  latest: () => Round;
  change: (changes: Partial<Round>) => void;
}

function readRound(key: string): Round {
  const kept = JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Round>;
  const stored = {
    ...freshRound,
    unitId: null,
    startedAt: null,
    lastTapAt: 0,
    ownIds: kept.recorded?.map(({ id }) => id) ?? [],
    ...kept,
  };
  return Math.abs(Date.now() - stored.lastTapAt) < ROUND_LAPSES_MS ? stored : { ...stored, startedAt: null };
}

/** The observer's choices, kept across reloads. They name nobody; the observations themselves are in the store. */
export function useRound(): RoundStore {
  const key = `wardlight-round:${useWorkplace().user.username}`;
  const [round, setRound] = useState(() => readRound(key));
  const latest = useRef(round);
  return {
    round,
    latest: () => latest.current,
    change(changes) {
      latest.current = { ...latest.current, ...changes, lastTapAt: Date.now() };
      setRound(latest.current);
      try {
        localStorage.setItem(key, JSON.stringify(latest.current));
      } catch {
        // With storage full, the round still goes on until the next reload.
      }
    },
  };
}
