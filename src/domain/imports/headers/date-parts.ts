import { cleanCell } from '../tables/clean-cell';
import { headerKey } from './header-key';

const PART_NAMES = [
  ['day', 'dd', 'jour', 'jj'],
  ['month', 'mm', 'mois'],
  ['year', 'yyyy', 'yy', 'annee', 'aaaa'],
];

/** For the day, the month and the year in turn: the keys of headers such as "Birth day" and "Jour de naissance". */
export function partKeys(headers: readonly string[]): Set<string>[] {
  const stems = [...new Set(headers.map(headerKey).flatMap((key) => [key, key.replace(/date$/, '')]))];
  // A key has "date" last, so "Date of birth: day" is the third of these.
  const keys = (part: string): string[] => stems.flatMap((stem) => [stem + part, part + stem, `${stem}${part}date`]);
  return PART_NAMES.map((names) => new Set(names.flatMap(keys)));
}

const MONTH_NAMES = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** One text for the three cells. Its month is a name, so that the order of day and month is never in doubt. */
export function joinedDate(cells: readonly string[], columns: readonly number[]): string | undefined {
  const parts = columns.map((column) => cleanCell(cells[column] ?? '')?.replace(/\.0$/, ''));
  if (parts.every((part) => part === undefined)) return undefined;
  const [day = '?', month = '?', year = '?'] = parts;
  return /^\d+$/.test(month)
    ? `${day} ${MONTH_NAMES[Number(month) - 1] ?? `(${month})`} ${year}`
    : `${day} ${month} ${year}`;
}
