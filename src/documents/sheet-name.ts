import type { Report } from '../domain/reports/report';

const MAX_LENGTH = 31;

/** Excel keeps this name for itself. */
const RESERVED = 'history';

function clipped(name: string, length: number): string {
  // Cutting may leave half of a surrogate pair, and a name may not start or end with an apostrophe.
  return name.slice(0, length).replace(/^[' ]+|[' \p{Surrogate}]+$/gu, '');
}

/** A name that Excel accepts, as close to the title as it can be. Excel compares names without case. */
export function sheetName(title: string, taken: readonly string[]): string {
  const used = new Set([RESERVED, ...taken.map((name) => name.toLowerCase())]);
  const wanted = clipped(title.replace(/[\\/?*[\]:\p{Cc}\s]+/gu, ' ').trim(), MAX_LENGTH) || 'Table';
  let name = wanted;
  for (let copy = 2; used.has(name.toLowerCase()); copy++) {
    const suffix = ` (${copy})`;
    name = clipped(wanted, MAX_LENGTH - suffix.length) + suffix;
  }
  return name;
}

const initialsOf = (name: string): string => name.match(/(?<![\p{L}\p{N}'’])(\p{L}|\p{N}+)/gu)?.join('') ?? '';

/**
 * The report, its facility and its period, in 31 characters: "Infection Rates CL Oct-Dec 2026". To fit, the facility
 * shrinks to its initials, and then the title loses its last words.
 */
export function coveringTitle({ title, shortTitle = title, covers }: Report): string {
  if (!covers) return shortTitle;
  const { facility, months } = covers;
  const place = initialsOf(facility).toUpperCase();
  const whole = [facility, facility.replace(/ facilities$/, ' fac')]
    .map((name) => `${shortTitle} ${name} ${months}`)
    .find(({ length }) => length <= MAX_LENGTH);
  if (whole) return whole;
  const ending = ` ${clipped(place, 6)} ${months}`;
  const room = MAX_LENGTH - ending.length;
  return (
    clipped(shortTitle.length > room ? shortTitle.slice(0, room + 1).replace(/ \S*$/, '') : shortTitle, room) + ending
  );
}
