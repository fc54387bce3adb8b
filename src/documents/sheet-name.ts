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
