import { plainDate } from '../dates/read-date';
import { cleanCell } from '../tables/clean-cell';
import { headerKey } from './header-key';

const PART_NAMES = [
  ['day', 'dd', 'jour', 'jj'],
  ['month', 'mm', 'mo', 'mth', 'mois'],
  ['year', 'yyyy', 'yy', 'yr', 'annee', 'aaaa'],
];

/** For the day, the month and the year in turn: the keys of headers such as "Birth day" and "Jour de naissance". */
export function partKeys(headers: readonly string[]): Set<string>[] {
  const stems = [...new Set(headers.map(headerKey).flatMap((key) => [key, key.replace(/date$/, '')]))];
  // A key has "date" last, so "Date of birth: day" is the third of these.
  const keys = (part: string): string[] => stems.flatMap((stem) => [stem + part, part + stem, `${stem}${part}date`]);
  return PART_NAMES.map((names) => new Set(names.flatMap(keys)));
}

/** One text for the three cells. */
export function joinedDate(cells: readonly string[], columns: readonly number[]): string | undefined {
  const parts = columns.map((column) => cleanCell(cells[column] ?? '')?.replace(/\.0$/, ''));
  if (parts.every((part) => part === undefined)) return undefined;
  const [day = '?', month = '?', year = '?'] = parts;
  return plainDate(day, month, year);
}
