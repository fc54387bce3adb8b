import type { AxisChart } from '../domain/reports/chart';
import { STYLES, type Pages } from './pdf-pages';

const ROW_HEIGHT = 14;
const MARK_WIDTH = 14;
const MARK_GAP = 4;
const ITEM_GAP = 12;

export const LEGEND_HEIGHT = 34;

export function dashedLine({ pdf }: Pages, color: string, from: [number, number], to: [number, number]): void {
  pdf.setDrawColor(color).setLineWidth(1).setLineDashPattern([3, 2], 0);
  pdf.line(...from, ...to).setLineDashPattern([], 0);
}

export interface Key {
  text: string;
  color: string;
  dashed?: boolean;
}

export function keysOf({ series, targets = [] }: AxisChart): Key[] {
  return [
    ...series.map(({ name, color, role }) => ({
      text: role === 'cumulative' ? `${name} (right axis)` : name,
      color,
      dashed: role === 'limit',
    })),
    ...targets.map(({ label, value, color }) => ({ text: `${label} ${value}%`, color, dashed: true })),
  ];
}

export function drawKey(pages: Pages, { text, color, dashed }: Key, x: number, middle: number): void {
  if (dashed) dashedLine(pages, color, [x, middle], [x + MARK_WIDTH, middle]);
  else pages.pdf.setFillColor(color).rect(x, middle - 4, MARK_WIDTH, 8, 'F');
  pages.write(text, STYLES.label, x + MARK_WIDTH + MARK_GAP, middle);
}

export function drawLegend(pages: Pages, keys: readonly Key[]): void {
  let x = pages.content.left;
  for (const key of keys) {
    const width = MARK_WIDTH + MARK_GAP + pages.widthOf(key.text, STYLES.label);
    if (x > pages.content.left && x + width > pages.content.right) {
      x = pages.content.left;
      pages.y += ROW_HEIGHT;
    }
    drawKey(pages, key, x, pages.y + ROW_HEIGHT / 2);
    x += width + ITEM_GAP;
  }
  pages.y += ROW_HEIGHT + 6;
}

/** `following` is the least that must share its page. */
export function drawChartHeading(
  pages: Pages,
  { title, caption }: { title: string; caption: string },
  following: number,
): void {
  pages.heading(title, following + pages.heightOf(caption, STYLES.detail));
  pages.y -= 5;
  pages.paragraph(caption, STYLES.detail);
  pages.y += 3;
}
