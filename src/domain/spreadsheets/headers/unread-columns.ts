import { wordsOf } from '../../core/labels';
import { inWords } from '../../text/matching';
import { isDate } from '../dates/read-date';
import { ImportError } from '../import-error';
import { cleanCell } from '../tables/clean-cell';
import type { HeadedColumn, SheetRow } from '../tables/sheet';

/** Dates of something else. */
const ANOTHER_MATTER = /hospital|hopital|isol|precaution|expect|plan|anticip|prevu|probation|insur|coverage/;
const ENOUGH_TO_JUDGE = 50;

function holdsDates(rows: readonly SheetRow[], column: number): boolean {
  const texts: string[] = [];
  for (const { cells } of rows) {
    const text = cleanCell(cells[column] ?? '');
    if (text !== undefined && texts.push(text) === ENOUGH_TO_JUDGE) break;
  }
  return texts.filter(isDate).length * 2 > texts.length;
}

/** Refuses a file in which an unused column seems to hold a missing date. To read it or to ignore it would be a guess. */
export function checkUnreadColumns(
  field: string,
  telling: RegExp,
  unused: readonly HeadedColumn[],
  rows: readonly SheetRow[],
): void {
  const suspect = unused.find(({ header, column }) => {
    const words = wordsOf(inWords(header));
    return telling.test(words) && !ANOTHER_MATTER.test(words) && holdsDates(rows, column);
  });
  if (!suspect) return;
  const doubt = `The column "${suspect.header}" may hold ${field}, which changes the counts`;
  throw new ImportError(`${doubt}. Choose it for that field, or leave the field out.`, 'map');
}
