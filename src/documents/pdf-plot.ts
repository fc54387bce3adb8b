import { AXIS_STEPS, axisTop, inkOn, showOnChart, type AxisChart, type Series } from '../domain/reports/chart';
import { dashedLine, drawChartHeading, drawLegend, keysOf, LEGEND_HEIGHT } from './pdf-chart-legend';
import { COLORS, LINE_HEIGHT, STYLES, type Pages } from './pdf-pages';

/** Columns and lines, over categories that run left to right. */

const PLOT_HEIGHT = 150;
const AXIS_WIDTH = 30;
const LABEL_LINE = STYLES.small.size * LINE_HEIGHT;
const MARK_COLOR = '#c92a2a';

interface Frame {
  /** The width that each category has. */
  band: number;
  xOf: (category: number) => number;
  yOf: (value: number, role?: Series['role']) => number;
}

function drawGrid(pages: Pages, chart: AxisChart, { yOf }: Frame, left: number, right: number): void {
  for (let step = 0; step <= AXIS_STEPS; step++) {
    const valueOn = (cumulative: boolean): number => (axisTop(chart, cumulative) * step) / AXIS_STEPS;
    const y = yOf(valueOn(false));
    pages.pdf.setDrawColor(COLORS.rule).setLineWidth(0.5).line(left, y, right, y);
    pages.write(showOnChart(valueOn(false), chart.unit), STYLES.small, left - 4, y, 'right');
    if (right < pages.content.right) pages.write(showOnChart(valueOn(true), chart.unit), STYLES.small, right + 4, y);
  }
}

function drawColumns(pages: Pages, { categories, series, stacked, unit }: AxisChart, { band, xOf, yOf }: Frame): void {
  const columns = series.filter(({ role }) => !role);
  const whole = Math.min(band * 0.72, stacked ? 70 : 36 * columns.length);
  const width = stacked ? whole : whole / columns.length;
  for (const at of categories.keys()) {
    let reached = 0;
    for (const [place, { name, color, values }] of columns.entries()) {
      const value = values[at] ?? 0;
      if (value === 0) continue;
      const [x, top, base] = [xOf(at) - whole / 2 + (stacked ? 0 : place * width), yOf(reached + value), yOf(reached)];
      pages.pdf.setFillColor(color).rect(x, top, width, base - top, 'F');
      const [text, style] = [name === 'No data' ? name : showOnChart(value, unit), { size: 7, color: inkOn(color) }];
      if (base - top >= 9 && pages.widthOf(text, style) < width)
        pages.write(text, style, x + width / 2, (top + base) / 2, 'center');
      if (stacked) reached += value;
    }
  }
}

function drawLine(pages: Pages, { color, values, role, marked = [] }: Series, { band, xOf, yOf }: Frame): void {
  for (const [at, value] of values.entries()) {
    if (value === null) continue;
    const [x, y, before] = [xOf(at), yOf(value, role), values[at - 1] ?? null];
    // A limit belongs to its own period, so it steps.
    if (role === 'limit') dashedLine(pages, color, [x - band / 2, y], [x + band / 2, y]);
    else if (before !== null)
      pages.pdf
        .setDrawColor(color)
        .setLineWidth(1.4)
        .line(xOf(at - 1), yOf(before, role), x, y);
    if (role !== 'limit') pages.pdf.setFillColor(color).circle(x, y, Math.min(2.2, band / 3), 'F');
  }
  for (const at of marked) pages.pdf.setFillColor(MARK_COLOR).rect(xOf(at) - 4, yOf(values[at] ?? 0) - 4, 8, 8, 'F');
}

/** Where a label has no room, only every few are written. */
function labelsIn(pages: Pages, { categories }: AxisChart, band: number): string[][] {
  const words = categories.flatMap(({ label }) => label.split(' '));
  const widest = words.reduce((most, word) => Math.max(most, pages.widthOf(word, STYLES.small)), 0);
  const every = Math.ceil((widest + 4) / band);
  return categories.map(({ label, n }, at) =>
    at % every === 0
      ? [...pages.wrap(label, STYLES.small, band * every - 2).slice(0, 5), ...(n === undefined ? [] : [`n = ${n}`])]
      : [],
  );
}

export function drawPlot(pages: Pages, chart: AxisChart): void {
  const { kind, categories, series, targets = [] } = chart;
  const left = pages.content.left + AXIS_WIDTH;
  const right = pages.content.right - (series.some(({ role }) => role === 'cumulative') ? AXIS_WIDTH : 0);
  const band = (right - left) / categories.length;
  const labels = labelsIn(pages, chart, band);
  const labelsHeight = 6 + LABEL_LINE * labels.reduce((most, { length }) => Math.max(most, length), 0);
  drawChartHeading(pages, chart, LEGEND_HEIGHT + 5 * series.length + PLOT_HEIGHT + labelsHeight);
  drawLegend(pages, keysOf(chart));

  const [bottom, top, secondTop] = [pages.y + 4 + PLOT_HEIGHT, axisTop(chart), axisTop(chart, true)];
  const frame: Frame = {
    band,
    xOf: (at) => left + band * (at + 0.5),
    yOf: (value, role) => bottom - (PLOT_HEIGHT * value) / (role === 'cumulative' ? secondTop : top),
  };
  drawGrid(pages, chart, frame, left, right);
  for (const { value, color } of targets) dashedLine(pages, color, [left, frame.yOf(value)], [right, frame.yOf(value)]);
  if (kind === 'column') drawColumns(pages, chart, frame);
  for (const each of series) if (kind !== 'column' || each.role) drawLine(pages, each, frame);
  for (const [at, lines] of labels.entries())
    for (const [row, line] of lines.entries())
      pages.write(line, STYLES.small, frame.xOf(at), bottom + 8 + row * LABEL_LINE, 'center');
  pages.y = bottom + labelsHeight;
}

const SPARK_HEIGHT = 26;
const NAME_WIDTH = 190;

export function drawSparklines(pages: Pages, chart: AxisChart): void {
  const { categories, series, unit } = chart;
  const caption = `${chart.caption}, from ${categories[0]?.label} to ${categories.at(-1)?.label}, with the latest figure`;
  drawChartHeading(pages, { ...chart, caption }, 2 * SPARK_HEIGHT);
  const [left, right, top] = [pages.content.left + NAME_WIDTH, pages.content.right - AXIS_WIDTH, axisTop(chart)];
  const band = (right - left) / categories.length;
  const xOf = (at: number): number => left + band * (at + 0.5);
  for (const each of series) {
    pages.keepTogether(SPARK_HEIGHT + 6);
    const [bottom, middle] = [pages.y + SPARK_HEIGHT, pages.y + SPARK_HEIGHT / 2];
    pages.write(pages.wrap(each.name, STYLES.label, NAME_WIDTH - 8)[0] ?? '', STYLES.label, pages.content.left, middle);
    pages.pdf.setDrawColor(COLORS.rule).setLineWidth(0.5).line(left, bottom, right, bottom);
    drawLine(pages, each, { band, xOf, yOf: (value) => bottom - (SPARK_HEIGHT * value) / top });
    const latest = showOnChart(each.values.findLast((value) => value !== null) ?? 0, unit);
    pages.write(latest, STYLES.label, pages.content.right, middle, 'right');
    pages.y = bottom + 6;
  }
}
