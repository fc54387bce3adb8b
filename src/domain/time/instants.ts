/** Lengths of time in milliseconds. A day here has 24 hours, which a day with a clock change does not. */
export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

/** The instant so many milliseconds later, or earlier for a negative number, in ISO 8601. */
export function addMs(instant: string | number, ms: number): string {
  return new Date(new Date(instant).getTime() + ms).toISOString();
}
