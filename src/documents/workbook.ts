import { utils, write, type ColInfo, type WorkSheet } from 'xlsx';
import type { Cell, Report, Table } from '../domain/reports/report';
import { cellText } from './cell-text';
import { coveringTitle, sheetName } from './sheet-name';
import { numberFormats, workbookCell } from './workbook-cell';

const NOTES_SHEET = 'Notes';
const WIDTH = { least: 8, most: 60, padding: 2 };
const NO_TABLE: Table = { title: '', columns: [], rows: [] };

function columnWidths(rows: Cell[][], dateFormat: string): ColInfo[] {
  const longest: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => {
      longest[column] = Math.max(longest[column] ?? WIDTH.least, cellText(cell, dateFormat).length);
    });
  }
  return longest.map((length) => ({ wch: Math.min(length, WIDTH.most) + WIDTH.padding }));
}

function sheetOf(rows: Cell[][], dateFormat: string): WorkSheet {
  const sheet: WorkSheet = {};
  let lastColumn = 0;
  rows.forEach((row, r) => {
    lastColumn = Math.max(lastColumn, row.length - 1);
    row.forEach((cell, c) => {
      if (cell !== null) sheet[utils.encode_cell({ r, c })] = workbookCell(cell, dateFormat);
    });
  });
  sheet['!ref'] = utils.encode_range({ r: 0, c: 0 }, { r: rows.length - 1, c: lastColumn });
  return sheet;
}

/** One details row, then the header: programs that read these exports rely on that shape. */
function tableSheet(table: Table, title: string, { details, dateFormat }: Report): WorkSheet {
  const rows = [table.columns, ...table.rows, ...(table.totals ? [table.totals] : [])];
  const sheet = sheetOf([[[title, ...details].join(' · ')], ...rows], dateFormat);
  // The details run on over the empty cells beside them, so they widen nothing.
  sheet['!cols'] = columnWidths(rows, dateFormat);
  return sheet;
}

export function buildWorkbook(report: Report): Uint8Array {
  const book = { ...utils.book_new(), Props: { Title: report.title }, SSF: numberFormats(report.dateFormat) };
  const [first = NO_TABLE, ...others] = report.tables;
  const firstName = sheetName(report.namedSheets ? first.title : coveringTitle(report), [NOTES_SHEET]);
  utils.book_append_sheet(book, tableSheet(first, report.title, report), firstName);
  for (const table of others) {
    const name = sheetName(table.title, [...book.SheetNames, NOTES_SHEET]);
    utils.book_append_sheet(book, tableSheet(table, `${report.title}: ${table.title}`, report), name);
  }
  if (report.notes.length > 0) {
    const notes = report.notes.map((note) => [note]);
    utils.book_append_sheet(book, sheetOf(notes, report.dateFormat), NOTES_SHEET);
  }
  // Without the shared string table, the library marks text as the result of a formula.
  const bytes = write(book, { type: 'array', bookType: 'xlsx', bookSST: true, compression: true }) as ArrayBuffer;
  return new Uint8Array(bytes);
}
