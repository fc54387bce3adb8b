import { useRef, useState } from 'react';
import { HOUR_MS } from '../../domain/time/instants';
import { useWorkplace } from '../../ui/workplace';
import type { Timer } from './timing';

/** After this long without a tap, it is a new walk on whichever unit the observer now stands. */
const WALK_LAPSES_MS = 2 * HOUR_MS;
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

/** An observer's outing on one unit. In what is stored, it is called a round. */
export interface Walk {
  unitId: number | null;
  /** Null between walks. */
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

export const freshWalk = {
  endedAt: null,
  workers: Array<Followed>(MOST_WORKERS).fill(nobody),
  current: 0,
  recorded: [],
  ownIds: [],
};

export interface WalkStore {
  walk: Walk;
  /** As it is this instant, which after quick taps is ahead of what has been drawn. */
  latest: () => Walk;
  change: (changes: Partial<Walk>) => void;
}

function readWalk(key: string): Walk {
  const kept = JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Walk>;
  const stored = {
    ...freshWalk,
    unitId: null,
    startedAt: null,
    lastTapAt: 0,
    ownIds: kept.recorded?.map(({ id }) => id) ?? [],
    ...kept,
  };
  return Math.abs(Date.now() - stored.lastTapAt) < WALK_LAPSES_MS ? stored : { ...stored, startedAt: null };
}

/** The observer's choices, kept across reloads. They name nobody; the observations themselves are in the store. */
export function useWalk(): WalkStore {
  const key = `wardlight-round:${useWorkplace().user.username}`;
  const [walk, setWalk] = useState(() => readWalk(key));
  const latest = useRef(walk);
  return {
    walk,
    latest: () => latest.current,
    change(changes) {
      latest.current = { ...latest.current, ...changes, lastTapAt: Date.now() };
      setWalk(latest.current);
      try {
        localStorage.setItem(key, JSON.stringify(latest.current));
      } catch {
        // With storage full, the walk still goes on until the next reload.
      }
    },
  };
}
