import { useLocalStorage } from '@mantine/hooks';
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

export type ChangeRound = (changes: Partial<Round> | ((round: Round) => Partial<Round>)) => void;

/** The observer's choices, kept across reloads. They name no resident; the observations themselves are in the store. */
export function useRound(): [Round, ChangeRound] {
  const [round, setRound] = useLocalStorage<Round>({
    key: `wardlight-round:${useWorkplace().user.username}`,
    defaultValue: noRound,
    getInitialValueInEffect: false,
    deserialize(text) {
      const stored = { ...noRound, ...(JSON.parse(text ?? '{}') as Partial<Round>) };
      return Math.abs(Date.now() - stored.lastTapAt) < ROUND_LAPSES_MS ? stored : { ...stored, startedAt: null };
    },
  });
  const change: ChangeRound = (changes) =>
    setRound((current) => ({
      ...current,
      ...(typeof changes === 'function' ? changes(current) : changes),
      lastTapAt: Date.now(),
    }));
  return [round, change];
}
