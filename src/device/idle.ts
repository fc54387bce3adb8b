/** By the wall clock and in the tab's storage, because timers stop while a tablet sleeps and a reload forgets them. */
const LAST_ACTIVITY = 'wardlight-last-activity';
const LOOK_EVERY_MS = 5000;

export function noteActivity(): void {
  sessionStorage.setItem(LAST_ACTIVITY, String(Date.now()));
}

/** A clock that has jumped back counts too: it must not keep a tablet open. */
export function isIdleFor(minutes: number): boolean {
  return Math.abs(Date.now() - Number(sessionStorage.getItem(LAST_ACTIVITY))) >= minutes * 60_000;
}

/** Returns a function that stops watching. */
export function watchForIdle(minutes: number, onIdle: () => void): () => void {
  const watching = new AbortController();
  const options = { signal: watching.signal, capture: true, passive: true };
  const look = (): void => (isIdleFor(minutes) ? onIdle() : undefined);
  // The first touch after a long sleep locks the tablet; it does not count as use.
  const touched = (): void => (isIdleFor(minutes) ? onIdle() : noteActivity());
  for (const event of ['pointerdown', 'keydown', 'wheel']) addEventListener(event, touched, options);
  document.addEventListener('visibilitychange', look, options);
  const timer = setInterval(look, LOOK_EVERY_MS);
  return () => {
    watching.abort();
    clearInterval(timer);
  };
}
