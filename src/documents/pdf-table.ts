import { autoTable } from 'jspdf-autotable';
import type { Cell, Table } from '../domain/reports/report';
import { cellText, isNumeric } from './cell-text';
import { COLORS, FONT, type Pages } from './pdf-pages';

/** A short table stays on one page, and a long one starts with at least this many rows. */
const ROWS_KEPT_TOGETHER = 10;
const ROW_HEIGHT = 20;
const MANY_COLUMNS = 7;
const LONG_TEXT = 24;

/** Words that stand in for a number line up with the numbers. */
const isFigure = (cell: Cell | undefined): boolean => isNumeric(cell) || cell === 'No rate';

export function drawTable(pages: Pages, { title, columns, rows, totals }: Table, dateFormat: string): void {
  const texts = (row: Cell[]): string[] => row.map((cell) => pages.printable(cellText(cell, dateFormat)));
  const numeric = columns.map(
    (name, column) =>
      /(interval|resident days)$/i.test(name) || [...rows, totals ?? []].some((row) => isFigure(row[column])),
  );
  const crowded = columns.length > MANY_COLUMNS;
  pages.heading(title, ROW_HEIGHT * (Math.min(rows.length, ROWS_KEPT_TOGETHER) + 2));
  autoTable(pages.pdf, {
    startY: pages.y,
    margin: pages.margin,
    theme: 'plain',
    head: [texts(columns)],
    body: rows.length > 0 ? rows.map(texts) : [[{ content: 'No data', colSpan: columns.length }]],
    foot: totals && [texts(totals)],
    showFoot: 'lastPage',
    rowPageBreak: 'avoid',
    styles: {
      font: FONT,
      fontSize: crowded ? 7 : 8,
      cellPadding: { vertical: 4, horizontal: crowded ? 3 : 5 },
      textColor: COLORS.ink,
      lineColor: COLORS.rule,
    },
    headStyles: { fillColor: COLORS.accent, textColor: '#ffffff', valign: 'bottom' },
    bodyStyles: { lineWidth: { bottom: 0.5 } },
    footStyles: { fillColor: COLORS.tint },
    // Column styles would leave out the header and the totals.
    didParseCell({ cell, column }) {
      if (numeric[column.index] && cell.colSpan === 1) cell.styles.halign = 'right';
      if (!crowded || cell.colSpan > 1) return;
      // No word is broken, and one long cell does not squeeze other text to a word a line.
      const text = cell.text.join(' ');
      pages.pdf.setFont(FONT, cell.styles.fontStyle).setFontSize(cell.styles.fontSize);
      const longestWord = Math.max(...text.split(' ').map((word) => pages.pdf.getTextWidth(word)));
      const share = pages.content.width / columns.length;
      const wanted = Math.max(longestWord + cell.padding('horizontal') + 0.5, text.length > LONG_TEXT ? share : 0);
      cell.styles.minCellWidth = Math.min(wanted, 1.4 * share);
    },
    didDrawPage({ cursor }) {
      if (cursor) pages.y = cursor.y;
    },
  });
}
