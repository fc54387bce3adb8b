import { useRef, useState } from 'react';
import { useWorkplace } from '../../ui/workplace';

/** After this long without a tap, it is a new round on whichever unit the observer now stands. */
const ROUND_LAPSES_MS = 2 * 3_600_000;

export interface Round {
  unitId: number | null;
  /** Null between rounds. */
  startedAt: number | null;
  lastTapAt: number;
  workerTypeId: number | null;
  momentId: number | null;
  /** What Undo would take back, latest last. */
  recorded: { id: string; words: string }[];
}

const noRound: Round = {
  unitId: null,
  startedAt: null,
  lastTapAt: 0,
  workerTypeId: null,
  momentId: null,
  recorded: [],
};

export interface RoundStore {
  round: Round;
  /** As it is this instant, which after quick taps is ahead of what has been drawn. */
  latest: () => Round;
  change: (changes: Partial<Round>) => void;
}

function readRound(key: string): Round {
  const stored = { ...noRound, ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Partial<Round>) };
  return Math.abs(Date.now() - stored.lastTapAt) < ROUND_LAPSES_MS ? stored : { ...stored, startedAt: null };
}

/** The observer's choices, kept across reloads. They name no resident; the observations themselves are in the store. */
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
