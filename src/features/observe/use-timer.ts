import { useEffect, useState } from 'react';
import { MAX_SECONDS } from '../../domain/hand-hygiene/observation';

export interface Timer {
  running: boolean;
  /** Null when nothing has been timed. */
  seconds: number | null;
  toggle: () => void;
  /** Reads the timer and clears it. */
  take: () => number | null;
}

/** Whole seconds, rounded down: 14.9 seconds has not reached 15. */
const elapsed = (from: number, to: number): number => Math.min(Math.floor((to - from) / 1000), MAX_SECONDS);

export function useTimer(): Timer {
  const [span, setSpan] = useState<{ from: number; to: number; running: boolean }>();
  const running = span?.running ?? false;

  useEffect(() => {
    if (!running) return undefined;
    const tick = setInterval(() => setSpan((now) => now && { ...now, to: performance.now() }), 200);
    return () => clearInterval(tick);
  }, [running]);

  return {
    running,
    seconds: span ? elapsed(span.from, span.to) : null,
    toggle() {
      const now = performance.now();
      setSpan(span?.running ? { ...span, to: now, running: false } : { from: now, to: now, running: true });
    },
    take() {
      setSpan(undefined);
      return span ? elapsed(span.from, span.running ? performance.now() : span.to) : null;
    },
  };
}
