import { Temporal } from 'temporal-polyfill';

/** The instant at which a place's clocks showed this date and time. A time that a clock change skipped moves forward. */
export function instantAt(date: string, time: string, timeZone: string): string {
  return new Date(
    Temporal.PlainDateTime.from(`${date}T${time}`).toZonedDateTime(timeZone).epochMilliseconds,
  ).toISOString();
}
