import { useEffect, useState } from 'react';
import { MAX_SECONDS } from '../../domain/practice/sighting-rules';

/** By the wall clock, so that it runs on through a reload or a lock. `to` is null while it runs. */
export type Timer = { from: number; to: number | null } | null;

/** Whole seconds, rounded down: 14.9 seconds has not reached 15. */
export function secondsOn(timer: Timer, now: number): number | null {
  return timer && Math.min(Math.max(Math.floor(((timer.to ?? now) - timer.from) / 1000), 0), MAX_SECONDS);
}

export const isRunning = (timer: Timer): boolean => timer?.to === null;

export function toggledTimer(timer: Timer): Timer {
  return timer && isRunning(timer) ? { ...timer, to: Date.now() } : { from: Date.now(), to: null };
}

/** The time, drawn afresh while `ticking`. Keep it in a small component, because all of that is drawn again. */
export function useNow(ticking: boolean, everyMs = 250): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    if (!ticking) return undefined;
    const tick = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(tick);
  }, [ticking, everyMs]);
  return now;
}

export function Seconds({ timer }: { timer: Timer }): string {
  return `${secondsOn(timer, useNow(isRunning(timer))) ?? 0} s`;
}

export function clockFace(milliseconds: number): string {
  const seconds = Math.max(Math.floor(milliseconds / 1000), 0);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
