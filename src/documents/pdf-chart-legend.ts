import type { PercentChart } from '../domain/core/report';
import { STYLES, type Pages } from './pdf-pages';

const ROW_HEIGHT = 14;
const MARK_WIDTH = 14;
const MARK_GAP = 4;
const ITEM_GAP = 12;

export function dashedLine({ pdf }: Pages, color: string, from: [number, number], to: [number, number]): void {
  pdf.setDrawColor(color).setLineWidth(1).setLineDashPattern([3, 2], 0);
  pdf.line(...from, ...to).setLineDashPattern([], 0);
}

export function drawLegend(pages: Pages, { series, targets }: PercentChart): void {
  const items = [
    ...series.map(({ name, color }) => ({ text: name, color, dashed: false })),
    // A label may already say its value.
    ...targets.map(({ label, value, color }) => ({
      text: label.includes('%') ? label : `${label} ${value}%`,
      color,
      dashed: true,
    })),
  ];
  let x = pages.content.left;
  for (const { text, color, dashed } of items) {
    const width = MARK_WIDTH + MARK_GAP + pages.widthOf(text, STYLES.label);
    if (x > pages.content.left && x + width > pages.content.right) {
      x = pages.content.left;
      pages.y += ROW_HEIGHT;
    }
    const middle = pages.y + ROW_HEIGHT / 2;
    if (dashed) dashedLine(pages, color, [x, middle], [x + MARK_WIDTH, middle]);
    else pages.pdf.setFillColor(color).rect(x, middle - 4, MARK_WIDTH, 8, 'F');
    pages.write(text, STYLES.label, x + MARK_WIDTH + MARK_GAP, middle);
    x += width + ITEM_GAP;
  }
  pages.y += ROW_HEIGHT + 6;
}
