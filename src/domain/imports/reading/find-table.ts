import { isHint } from '../../spreadsheets/headers/header-key';
import { joinHeaders, mayBeOneHeader } from '../../spreadsheets/headers/two-rows';
import { ImportError, quoted } from '../../spreadsheets/import-error';
import type { PlacedRemark } from '../../spreadsheets/row';
import { checkRowCount, HEADER_ROWS } from '../../spreadsheets/tables/limits';
import { hasText, type Sheet, type SheetRow } from '../../spreadsheets/tables/sheet';
import { isTotalRow } from '../../spreadsheets/tables/total-row';
import { fold } from '../../text/matching';
import type { HeaderMatcher } from './match-headers';

export interface Table extends Sheet {
  header: SheetRow;
  notes: PlacedRemark[];
}

const sheetName = (sheet: Sheet): string => sheet.workbook?.sheetName ?? '';

interface Candidate {
  sheet: Sheet;
  header: SheetRow;
  /** The one or two rows that it was read from. */
  from: SheetRow[];
  score: number;
}

/** Titles and export details come above the header, so it is the first of the rows that name the most fields. */
function bestHeader(sheet: Sheet, matcher: HeaderMatcher): Candidate[] {
  const width = ({ cells }: SheetRow): number => cells.filter(hasText).length;
  const alone = sheet.rows
    .slice(0, HEADER_ROWS)
    .map((header) => ({ sheet, header, from: [header], score: matcher.score(header.cells) }));
  const candidates = alone.flatMap((upper, at) => {
    const lower = alone[at + 1];
    if (!lower || !mayBeOneHeader(upper.header.cells, lower.header.cells)) return [upper];
    const cells = joinHeaders(upper.header.cells, lower.header.cells, matcher.isKnown);
    const score = Math.max(matcher.score(cells), lower.score);
    const both = { sheet, header: { line: lower.header.line, cells }, from: [upper.header, lower.header], score };
    // A second row that adds no field is the first row of values, unless it only says how to fill them in.
    return lower.header.cells.filter(hasText).every(isHint) ? [both, upper] : score > 0 ? [upper, both] : [upper];
  });
  return candidates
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
  const { sheet, header, from, score } = best;

  const rivals = others
    .filter((other) => score > 0 && Math.floor(other.score) === Math.floor(score))
    .map((other) => other.sheet);
  if (rivals.length > 0) {
    throw new ImportError(
      `The list could be on any of the sheets ${quoted([sheet, ...rivals].map(sheetName))}.`,
      'sheet',
    );
  }

  // Printed reports repeat the header on every page.
  const repeatsHeader = ({ cells }: SheetRow): boolean =>
    from.some((row) => row.cells.every((cell, index) => cell === cells[index]));
  const below = sheet.rows.filter((row) => row.line > header.line && !repeatsHeader(row));
  const totals = new Set(below.filter(isTotalRow));
  const rows = below.filter((row) => !totals.has(row));
  checkRowCount(rows.length);

  const unread = quoted(others.map((other) => sheetName(other.sheet)));
  const notes: PlacedRemark[] = [...totals].map(({ line }) => ({ line, message: 'This total was left out.' }));
  if (unread) notes.push({ message: `The sheet "${sheetName(sheet)}" was read, and not ${unread}.`, option: 'sheet' });
  if (rows.length === 0) notes.push({ message: 'The file has a header and no rows.' });
  return { ...sheet, header, rows, notes };
}
