import { DAY_MS } from './instants';

// Zones come from Intl. dayjs's own plugin is a hundred times slower, and wrong near a clock change.
const zoneFormats = new Map<string, Intl.DateTimeFormat>();

function zoneFormat(timeZone: string): Intl.DateTimeFormat {
  let format = zoneFormats.get(timeZone);
  if (!format) {
    const [digits, hourCycle] = ['2-digit', 'h23'] as const;
    const day = { year: 'numeric', month: digits, day: digits } as const;
    format = new Intl.DateTimeFormat('en-US', {
      timeZone,
      hourCycle,
      ...day,
      hour: digits,
      minute: digits,
      second: digits,
    });
    zoneFormats.set(timeZone, format);
  }
  return format;
}

export function isTimeZone(name: string): boolean {
  try {
    // Not cached: callers choose these names.
    return Boolean(new Intl.DateTimeFormat('en-US', { timeZone: name }));
  } catch {
    return false;
  }
}

/** The zone that this device or server is set to. */
export const ownTimeZone = (): string => Intl.DateTimeFormat().resolvedOptions().timeZone;

/** What the clocks of a place showed at an instant, as `YYYY-MM-DDTHH:mm:ss`. */
export function wallTimeAt(instant: string | number, timeZone: string): string {
  // Quicker than formatToParts, and en-US writes the numbers in this order everywhere.
  const [month, day, year, hour, minute, second] = zoneFormat(timeZone).format(new Date(instant)).match(/\d+/g) ?? [];
  return `${year}-${month}-${day}T${hour}:${minute}:${second}`;
}

/** The same as a date and `HH:mm`. */
export function wallClock(instant: string | number, timeZone: string): { date: string; time: string } {
  const shown = wallTimeAt(instant, timeZone);
  return { date: shown.slice(0, -9), time: shown.slice(-8, -3) };
}

/** How far a place's clocks were ahead of UTC, in milliseconds. */
function offsetAt(instant: number, timeZone: string): number {
  return Date.parse(`${wallTimeAt(instant, timeZone)}Z`) - Math.floor(instant / 1000) * 1000;
}

/**
 * The instant at which a place's clocks showed this date and time. A time that a clock change skipped moves forward,
 * and one that it repeated is the earlier of the two.
 */
export function instantAt(date: string, time: string, timeZone: string): string {
  const wall = Date.parse(`${date}T${time.slice(0, 'HH:mm:ss.SSS'.length)}Z`);
  // No zone is a day from UTC, so these are the offsets on either side of a change near that time.
  const [before, after] = [offsetAt(wall - DAY_MS, timeZone), offsetAt(wall + DAY_MS, timeZone)];
  const fits = (offset: number): boolean => offsetAt(wall - offset, timeZone) === offset;
  return new Date(wall - (before === after || fits(before) || !fits(after) ? before : after)).toISOString();
}
