const FREE_TRIES = 5;
const FIRST_WAIT_SECONDS = 30;
const LONGEST_WAIT_SECONDS = 15 * 60;

/** How long to wait before another guess at a password or PIN. The wait doubles with each failure after the free ones. */
export function secondsToWait(failures: number, lastFailure: number, now: number, freeTries = FREE_TRIES): number {
  if (failures < freeTries) return 0;
  const wait = Math.min(FIRST_WAIT_SECONDS * 2 ** (failures - freeTries), LONGEST_WAIT_SECONDS);
  return Math.max(0, Math.min(wait, Math.ceil(wait - (now - lastFailure) / 1000)));
}

export function waitMessage(seconds: number): string {
  return `Too many attempts. Try again in ${seconds < 90 ? `${seconds} seconds` : `${Math.ceil(seconds / 60)} minutes`}.`;
}
