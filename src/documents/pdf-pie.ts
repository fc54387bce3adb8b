import { describeSlice, type PieChart } from '../domain/reports/chart';
import { drawChartHeading, drawKey } from './pdf-chart-legend';
import type { Pages } from './pdf-pages';

const RADIUS = 42;
const KEY_HEIGHT = 14;
/** In radians: an edge of such short lines looks round. */
const STEP = 0.05;

export function drawPie(pages: Pages, chart: PieChart): void {
  const { slices } = chart;
  const height = Math.max(2 * RADIUS, slices.length * KEY_HEIGHT);
  drawChartHeading(pages, chart, height);
  const [x, y] = [pages.content.left + RADIUS, pages.y + RADIUS];
  const total = slices.reduce((sum, { value }) => sum + value, 0);
  let reached = 0;
  for (const [at, slice] of slices.entries()) {
    const sweep = (2 * Math.PI * slice.value) / (total || 1);
    const steps = Math.ceil(sweep / STEP);
    const edge = Array.from({ length: steps + 1 }, (_, step) => reached + (sweep * step) / steps).map((angle) => ({
      op: 'l',
      c: [x + RADIUS * Math.sin(angle), y - RADIUS * Math.cos(angle)],
    }));
    if (sweep > 0)
      pages.pdf
        .setFillColor(slice.color)
        .path([{ op: 'm', c: [x, y] }, ...edge, { op: 'h', c: [] }])
        .fill();
    reached += sweep;
    const key = { text: describeSlice(slice, slices), color: slice.color };
    drawKey(pages, key, x + RADIUS + 24, pages.y + KEY_HEIGHT * (at + 0.5));
  }
  pages.y += height;
}
