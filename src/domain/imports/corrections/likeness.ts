import { daysBetween } from '../../time/calendar';

/**
 * How like a row is to a record that no row of the file names exactly, the strongest first.
 * - `certain`: they cannot be two things, so the row corrects the record.
 * - `likely`: it does so if the file is a new version of the one that brought the record. Otherwise the import asks.
 * - `possible`: the import asks.
 * - `remote`: it asks only if the file repeats part of the one that brought the record.
 */
export const LIKENESSES = ['certain', 'likely', 'possible', 'remote'] as const;
export type Likeness = (typeof LIKENESSES)[number];

export const daysApart = (a: string, b: string): number => Math.abs(daysBetween(a, b));

/** One has the wrong year or the wrong month, or its day and month are swapped. */
function isSlip(a: string, b: string): boolean {
  const [[yearA, monthA, dayA], [yearB, monthB, dayB]] = [a.split('-'), b.split('-')];
  if (dayA === dayB && (yearA === yearB || monthA === monthB)) return true;
  return yearA === yearB && monthA === dayB && dayA === monthB;
}

/** For the same thing on another date, where nothing else says whether it happened twice. */
export function likenessOfDates(a: string, b: string, nearDays: number): Likeness {
  return daysApart(a, b) <= nearDays || isSlip(a, b) ? 'possible' : 'remote';
}

/** Both say it, and not alike. */
export const contradict = (a: unknown, b: unknown): boolean => Boolean(a && b && a !== b);
