import { useEffect } from 'react';

/** Keeps the screen on. The browser lets go whenever the page is hidden, and may refuse on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = (): void => {
      if (document.visibilityState === 'visible') held = navigator.wakeLock?.request('screen').catch(() => undefined);
    };
    hold();
    document.addEventListener('visibilitychange', hold);
    return () => {
      document.removeEventListener('visibilitychange', hold);
      void held?.then((lock) => lock?.release());
    };
  }, []);
}
