import { useDebouncedCallback } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { Plan, Spot } from '../../domain/floor-map/floor-plan';
import { placeBed } from '../../domain/floor-map/plan-commands';
import { notifyNotSaved } from '../../ui/notify';

/** A run of arrow keys is saved as one move. */
const SETTLE_MS = 400;

interface Move {
  bedId: number;
  from: Spot | null;
  to: Spot | null;
}

export interface Spots {
  of: (bedId: number) => Spot | null;
  /** Null takes the bed off the plan. */
  put: (bedId: number, spot: Spot | null) => void;
  nudge: (bedId: number, spot: Spot) => void;
}

const tidy = (percent: number): number => Math.round(Math.max(0, Math.min(percent, 100)) * 10) / 10;

/** The plan's spots, with this user's moves shown at once and until the stored plan has caught up with them. */
export function useSpots(unitId: number, { spots }: Plan): Spots {
  const place = useCommand(placeBed);
  const [ahead, setAhead] = useState<ReadonlyMap<number, Spot | null>>(new Map());
  const unsaved = useRef<Move>(undefined);
  const stored = (bedId: number): Spot | null => spots.find((each) => each.bedId === bedId) ?? null;
  const of = (bedId: number): Spot | null => (ahead.has(bedId) ? (ahead.get(bedId) ?? null) : stored(bedId));

  const stillAhead = [...ahead].filter(([bedId, spot]) => spot?.x !== stored(bedId)?.x || spot?.y !== stored(bedId)?.y);
  if (stillAhead.length < ahead.size) setAhead(new Map(stillAhead));

  function save(): void {
    if (!unsaved.current) return;
    const { bedId, from, to } = unsaved.current;
    unsaved.current = undefined;
    const values = (spot: Spot | null): Record<keyof Spot, number | null> => ({
      x: spot?.x ?? null,
      y: spot?.y ?? null,
    });
    place({ unitId, id: bedId, ...values(to), from: values(from) }).catch((error: unknown) => {
      notifyNotSaved(error);
      setAhead((moves) => new Map([...moves].filter(([id]) => id !== bedId)));
    });
  }
  const saveSoon = useDebouncedCallback(save, { delay: SETTLE_MS, flushOnUnmount: true });

  function move(bedId: number, spot: Spot | null): void {
    if (unsaved.current?.bedId !== bedId) save();
    const to = spot && { x: tidy(spot.x), y: tidy(spot.y) };
    unsaved.current = { from: of(bedId), ...unsaved.current, bedId, to };
    setAhead((moves) => new Map(moves).set(bedId, to));
  }

  return {
    of,
    put(bedId, spot) {
      move(bedId, spot);
      save();
    },
    nudge(bedId, spot) {
      move(bedId, spot);
      saveSoon();
    },
  };
}
