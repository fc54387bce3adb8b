import { addDays } from './calendar';

type Errors = Record<string, string | false | null>;

/** False when a wrong clock gave the date, or this clock is wrong. It allows for any time zone. */
export function hasCome(date: string, now: string): boolean {
  return date <= addDays(now.slice(0, 10), 1);
}

/** An edit that changes none of these dates is not refused over them, though it may be for lacking one. */
export function exceptKeptDates<Fields extends object>(
  errors: Errors,
  dates: (keyof Fields & string)[],
  after: Fields,
  before: Partial<NoInfer<Fields>> | undefined,
): Errors {
  if (!before || dates.some((field) => after[field] !== before[field])) return errors;
  return { ...errors, ...Object.fromEntries(dates.filter((field) => after[field]).map((field) => [field, false])) };
}
