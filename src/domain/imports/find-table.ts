import { fold } from '../core/matching';
import { ImportError, quoted } from './import-error';
import type { HeaderMatcher } from './match-headers';
import type { Remark } from './report';
import { checkRowCount, HEADER_ROWS } from './tables/limits';
import { hasText, type Sheet, type SheetRow } from './tables/sheet';

export interface Table extends Sheet {
  header: SheetRow;
  notes: Remark[];
}

const sheetName = (sheet: Sheet): string => sheet.workbook?.sheetName ?? '';

/** Titles and export details come above the header, so it is the first of the rows that name the most fields. */
function bestHeader(sheet: Sheet, matcher: HeaderMatcher): { sheet: Sheet; header: SheetRow; score: number }[] {
  const width = ({ cells }: SheetRow): number => cells.filter(hasText).length;
  return sheet.rows
    .slice(0, HEADER_ROWS)
    .map((header) => ({ sheet, header, score: matcher.score(header.cells) }))
    .toSorted((a, b) => b.score - a.score || (a.score === 0 ? width(b.header) - width(a.header) : 0))
    .slice(0, 1);
}

function namedSheets(sheets: Sheet[], wanted: string | undefined): Sheet[] {
  if (wanted === undefined) return sheets;
  const named = sheets.filter((sheet) => !sheet.workbook || fold(sheetName(sheet).trim()) === fold(wanted.trim()));
  if (named.length > 0) return named;
  throw new ImportError(`There is no sheet "${wanted}". The sheets are ${quoted(sheets.map(sheetName))}.`);
}

/** Picks the sheet and its header, and keeps the rows below. */
export function findTable(sheets: Sheet[], matcher: HeaderMatcher, wantedSheet?: string): Table {
  const [best, ...others] = namedSheets(sheets, wantedSheet)
    .flatMap((sheet) => bestHeader(sheet, matcher))
    .toSorted((a, b) => b.score - a.score);
  if (!best) throw new ImportError('The file is empty.');
  const { sheet, header, score } = best;

  const rivals = others.filter((other) => score > 0 && other.score === score).map((other) => other.sheet);
  if (rivals.length > 0) {
    throw new ImportError(
      `The list could be on any of the sheets ${quoted([sheet, ...rivals].map(sheetName))}.`,
      'sheet',
    );
  }

  // Printed reports repeat the header on every page.
  const repeatsHeader = ({ cells }: SheetRow): boolean => header.cells.every((cell, index) => cell === cells[index]);
  const rows = sheet.rows.filter((row) => row.line > header.line && !repeatsHeader(row));
  checkRowCount(rows.length);

  const unread = quoted(others.map((other) => sheetName(other.sheet)));
  const notes: Remark[] = [];
  if (unread) notes.push({ message: `The sheet "${sheetName(sheet)}" was read, and not ${unread}.`, option: 'sheet' });
  if (rows.length === 0) notes.push({ message: 'The file has a header and no rows.' });
  return { ...sheet, header, rows, notes };
}
