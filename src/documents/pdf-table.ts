import { __createTable as measureTable, __drawTable as drawMeasured } from 'jspdf-autotable';
import type { Cell, Table } from '../domain/reports/report';
import { cellText, isNumeric } from './cell-text';
import { COLORS, FONT, type Pages } from './pdf-pages';

/** In points. A table up to this tall stays on one page. */
const SHORT_TABLE = 240;
/** A longer one starts with rows that fill this much. */
const FIRST_ROWS = 100;
/** A row that is taller may be cut, because it might not fit under a heading on any page. */
const TALL_ROW = 380;
const MANY_COLUMNS = 7;
const LONG_TEXT = 24;

/** Words that stand in for a number line up with the numbers. */
const isFigure = (cell: Cell | undefined): boolean => isNumeric(cell) || cell === 'No rate';

/** How much of a table must share a page with its heading. */
function openingOf({ head, body, foot }: ReturnType<typeof measureTable>): number {
  const sum = (rows: { height: number }[]): number => rows.reduce((total, { height }) => total + height, 0);
  let height = 0;
  const first =
    sum(body) <= SHORT_TABLE ? body : body.filter((row) => (height += row.height) - row.height < FIRST_ROWS);
  return sum(head) + Math.min(sum(first), TALL_ROW) + sum(foot);
}

export function drawTable(pages: Pages, { title, columns, rows, totals }: Table, dateFormat: string): void {
  const texts = (row: Cell[]): string[] => row.map((cell) => pages.printable(cellText(cell, dateFormat)));
  const numeric = columns.map(
    (name, column) =>
      /(interval|resident days)$/i.test(name) || [...rows, totals ?? []].some((row) => isFigure(row[column])),
  );
  const crowded = columns.length > MANY_COLUMNS;
  const measured = measureTable(pages.pdf, {
    margin: pages.margin,
    theme: 'plain',
    head: [texts(columns)],
    body: rows.map(texts),
    foot: totals && [texts(totals)],
    showFoot: 'lastPage',
    rowPageBreak: 'avoid',
    styles: {
      font: FONT,
      fontSize: crowded ? 7 : 8,
      cellPadding: { vertical: pages.fit.close ? 2.5 : 4, horizontal: crowded ? 3 : 5 },
      textColor: COLORS.ink,
      lineColor: COLORS.rule,
    },
    headStyles: { fillColor: COLORS.accent, textColor: '#ffffff', valign: 'bottom' },
    bodyStyles: { lineWidth: { bottom: 0.5 } },
    footStyles: { fillColor: COLORS.tint },
    // Column styles would leave out the header and the totals.
    didParseCell({ cell, column }) {
      if (numeric[column.index]) cell.styles.halign = 'right';
      if (!crowded) return;
      // No word is broken, and one long cell does not squeeze other text to a word a line.
      const text = cell.text.join(' ');
      pages.pdf.setFont(FONT, cell.styles.fontStyle).setFontSize(cell.styles.fontSize);
      const longestWord = Math.max(...text.split(' ').map((word) => pages.pdf.getTextWidth(word)));
      const share = pages.content.width / columns.length;
      const wanted = Math.max(longestWord + cell.padding('horizontal') + 0.5, text.length > LONG_TEXT ? share : 0);
      cell.styles.minCellWidth = Math.min(wanted, 1.4 * share);
    },
    willDrawPage({ settings }) {
      settings.margin.bottom = pages.margin + pages.spare;
    },
    didDrawPage({ cursor }) {
      if (cursor) pages.y = cursor.y;
    },
  });
  pages.heading(title, openingOf(measured));
  measured.settings.startY = pages.y;
  if (measured.body.some(({ height }) => height > TALL_ROW)) measured.settings.rowPageBreak = 'auto';
  drawMeasured(pages.pdf, measured);
}
