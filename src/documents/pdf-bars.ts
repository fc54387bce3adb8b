import { GState } from 'jspdf';
import { inkOn, type AxisChart, type Target } from '../domain/reports/chart';
import { showCount } from '../domain/text/count';
import { dashedLine, drawChartHeading, drawLegend, keysOf, LEGEND_HEIGHT } from './pdf-chart-legend';
import { COLORS, LINE_HEIGHT, STYLES, type Pages } from './pdf-pages';

const LABEL_WIDTH = 130;
const COUNT_WIDTH = 56;
const GUTTER = 8;
const BAR_HEIGHT = 14;
const ROW_GAP = 7;
const AXIS_HEIGHT = 14;
const LABEL_LINE = STYLES.label.size * LINE_HEIGHT;
const FAINT_OPACITY = 0.2;
const TICKS = [0, 25, 50, 75, 100];
/** A chart up to this tall moves whole to the next page rather than break. */
const SHORT_CHART = 220;

interface Row {
  lines: string[];
  height: number;
  n: number;
  faint: boolean;
  segments: { percent: number; color: string }[];
}

function xOf({ content }: Pages, percent: number): number {
  const [left, right] = [content.left + LABEL_WIDTH + GUTTER, content.right - COUNT_WIDTH];
  return left + ((right - left) * Math.min(percent, 100)) / 100;
}

function heightOf(rows: Row[]): number {
  return rows.reduce((sum, row) => sum + row.height, 0);
}

function rowsOf(pages: Pages, { categories, series }: AxisChart): Row[] {
  return categories.map(({ label, n = 0, faint = false }, at) => {
    const lines = pages.wrap(label, STYLES.label, LABEL_WIDTH);
    const segments = series.map(({ values, color }) => ({ percent: values[at] ?? 0, color }));
    return {
      lines,
      height: Math.max(BAR_HEIGHT, lines.length * LABEL_LINE) + ROW_GAP,
      n,
      faint,
      segments: n > 0 ? segments.filter(({ percent }) => percent > 0) : [],
    };
  });
}

function drawBar(pages: Pages, { segments, faint }: Row, middle: number): void {
  let reached = 0;
  pages.pdf.saveGraphicsState().setGState(new GState({ opacity: faint ? FAINT_OPACITY : 1 }));
  for (const { percent, color } of segments) {
    const [left, right] = [xOf(pages, reached), xOf(pages, reached + percent)];
    pages.pdf.setFillColor(color).rect(left, middle - BAR_HEIGHT / 2, right - left, BAR_HEIGHT, 'F');
    reached += percent;
  }
  pages.pdf.restoreGraphicsState();
}

function writeRow(pages: Pages, { lines, n, faint, segments }: Row, middle: number): void {
  for (const [at, line] of lines.entries()) {
    const y = middle + (at - (lines.length - 1) / 2) * LABEL_LINE;
    pages.write(line, STYLES.label, xOf(pages, 0) - GUTTER, y, 'right');
  }
  pages.write(`n = ${showCount(n)}`, STYLES.small, pages.content.right, middle, 'right');
  if (n === 0) pages.write('No data', STYLES.small, xOf(pages, 0) + 4, middle);
  if (faint) return;
  let reached = 0;
  for (const { percent, color } of segments) {
    const text = `${Math.round(percent)}%`;
    const style = { size: 7, color: inkOn(color) };
    const width = pages.widthOf(text, style) + 2;
    const centre = xOf(pages, reached + percent / 2);
    // A sliver has no room for its number, which the table gives.
    if (width <= xOf(pages, percent) - xOf(pages, 0)) {
      // A patch of the bar's colour, so that no target line runs through the digits.
      pages.pdf.setFillColor(color).rect(centre - width / 2, middle - 4.5, width, 9, 'F');
      pages.write(text, style, centre, middle, 'center');
    }
    reached += percent;
  }
}

/** The rows that share a page, with their own grid, axis and targets. */
function drawPlot(pages: Pages, rows: Row[], targets: Target[]): void {
  const top = pages.y;
  const bottom = top + heightOf(rows);
  const placed = rows.map((row, at) => ({ row, middle: top + heightOf(rows.slice(0, at)) + row.height / 2 }));
  for (const tick of TICKS) {
    pages.pdf.setDrawColor(COLORS.rule).setLineWidth(0.5).line(xOf(pages, tick), top, xOf(pages, tick), bottom);
    pages.write(`${tick}%`, STYLES.small, xOf(pages, tick), bottom + AXIS_HEIGHT / 2 + 1, 'center');
  }
  for (const { row, middle } of placed) drawBar(pages, row, middle);
  for (const { value, color } of targets)
    dashedLine(pages, color, [xOf(pages, value), top], [xOf(pages, value), bottom]);
  for (const { row, middle } of placed) writeRow(pages, row, middle);
  pages.y = bottom + AXIS_HEIGHT;
}

/** At least one, so that a chart always moves on. */
function countThatFit(pages: Pages, rows: Row[]): number {
  let height = AXIS_HEIGHT;
  const overflow = rows.findIndex((row) => !pages.fits((height += row.height)));
  return overflow === -1 ? rows.length : Math.max(overflow, 1);
}

/** Percentages as bars, one under another. */
export function drawBars(pages: Pages, chart: AxisChart): void {
  const rows = rowsOf(pages, chart);
  drawChartHeading(pages, chart, LEGEND_HEIGHT + Math.min(heightOf(rows), SHORT_CHART) + AXIS_HEIGHT);
  while (rows.length > 0) {
    drawLegend(pages, keysOf(chart));
    drawPlot(pages, rows.splice(0, countThatFit(pages, rows)), chart.targets ?? []);
    if (rows.length > 0) {
      pages.turn();
      pages.heading(`${chart.title} (continued)`, 0);
    }
  }
}
