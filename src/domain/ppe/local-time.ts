import { z } from 'zod';
import { dateOrInstant } from '../core/fields';
import { instantAt } from '../time/wall-time';

/** PPE calls give times as a facility's clock shows them, with no zone. An instant or a date is taken too. */
const WALL_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?)$/;

const WRONG = 'Use a date and time, such as 2026-03-01T14:30';

const wallTime = z
  .string()
  .max(250)
  .refine(
    (text) => {
      const [, date, time] = WALL_TIME.exec(text) ?? [];
      return dateOrInstant.safeParse(date).success && z.iso.time().safeParse(time).success;
    },
    { abort: true },
  );

export const localTime = z.union([dateOrInstant, wallTime], { error: (issue) => (issue.input ? WRONG : undefined) });
export type LocalTime = z.infer<typeof localTime>;

/** A time on the wall becomes an instant. Anything else stays as it is. */
export function placedIn<Time extends LocalTime | undefined>(value: Time, timeZone: string): Time | string {
  const [, date, time] = WALL_TIME.exec(String(value)) ?? [];
  return date && time ? instantAt(date, time, timeZone) : value;
}
