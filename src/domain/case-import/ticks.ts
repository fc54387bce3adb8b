import { isDate } from '../spreadsheets/dates/read-date';
import { ImportError } from '../spreadsheets/import-error';
import { cleanCell } from '../spreadsheets/tables/clean-cell';
import { fold } from '../text/matching';

/** With the Wingdings font, ü and þ show as check marks. */
const CHECK = /^[✓✔☑✅√üþ]$/u;
const CROSS = /^[✗✘✕✖❌]$/u;
const LETTER_X = /^[x×]$/i;
const YES = /^(y|yes|true|1|1\.0|oui|vrai|present|checked|[+☒■●•])$/u;
const NO = /^(n|no|false|0|0\.0|non|faux|none|nil|absent|unchecked|[☐□])$/u;

/** A question mark is an answer of its own here, where other columns take it for a blank. */
export const markIn = (cell = ''): string =>
  cell && (cleanCell(cell) ?? (cell.includes('?') && !cell.includes('#') ? '?' : '')).replaceAll('\ufe0f', '');

/** What a mark says. Undefined where it is unclear. */
export type TickReader = (mark: string) => boolean | undefined;

/** A cross or an O means yes on one form and no on another, so the list's other marks decide. */
export function tickReader(marks: ReadonlySet<string>): TickReader {
  const uses = (pattern: RegExp): boolean => [...marks].some((mark) => pattern.test(fold(mark)) || pattern.test(mark));
  const [usesChecks, usesCrosses] = [uses(CHECK), uses(CROSS) || uses(LETTER_X)];
  const hasAnotherNo = marks.has('') || uses(NO);
  return (mark) => {
    if (mark === '' || NO.test(fold(mark))) return false;
    if (CHECK.test(mark) || YES.test(fold(mark)) || isDate(mark)) return true;
    if (LETTER_X.test(mark)) return !usesChecks || hasAnotherNo || undefined;
    if (CROSS.test(mark)) return !usesChecks || undefined;
    return (/^o$/i.test(mark) && !usesChecks && !usesCrosses) || undefined;
  };
}

/** By the McGeer definitions one reading over 37.8 °C (100 °F) is a fever, and one over 37.2 °C (99 °F) may be part of one. */
export function feverIn(mark: string): boolean | undefined {
  const degrees = Number(/^(\d+(?:[.,]\d+)?(?:e\+\d+)?) ?[°º]? ?[cf]?$/i.exec(mark)?.[1]?.replace(',', '.'));
  const [least, normal, fever, most] = degrees > 60 ? [93, 99, 100, 110] : [34, 37.2, 37.8, 43];
  if (degrees >= least && degrees <= normal) return false;
  return (degrees >= fever && degrees <= most) || undefined;
}

/** "x3" anywhere, and a bare number where the header asks for one: elsewhere 2 may be a code for no. */
export function episodesIn(mark: string, isCount: boolean): number | undefined {
  const [, ...found] = /^(?:[x×] ?(\d\d?)|(\d\d?) ?(?:[x×]|times|fois))$/i.exec(mark) ?? [];
  const count = found.find(Boolean) ?? (isCount ? /^\d\d?(?=(\.0)?$)/.exec(mark)?.[0] : undefined);
  return count === undefined ? undefined : Number(count);
}

const MAX_TICK_COLUMNS = 100;

/** Each such column is read in every row, however short the row is. */
export function checkTickColumns(columns: number): void {
  if (columns > MAX_TICK_COLUMNS) {
    throw new ImportError(`The file has more than ${MAX_TICK_COLUMNS} columns of symptoms or outcomes. Remove some.`);
  }
}
