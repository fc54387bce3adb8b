import type { ChartPlan } from '../domain/reports/chart';
import { drawBars } from './pdf-bars';
import { STYLES, type Pages } from './pdf-pages';
import { drawPie } from './pdf-pie';
import { drawPlot, drawSparklines } from './pdf-plot';

/** Paper cannot turn a label, so named stacks that would lose theirs lie down as bars. */
function isCrowded(pages: Pages, categories: readonly { label: string }[]): boolean {
  const band = pages.content.width / categories.length;
  return categories.some(
    ({ label }) =>
      /[a-z]{2}/.test(label) && label.split(' ').some((word) => pages.widthOf(word, STYLES.small) + 8 > band),
  );
}

/** One with none is left out: the table beside it says that there is nothing. A zero that was measured is a figure. */
export function hasFigures(chart: ChartPlan): boolean {
  if (chart.kind === 'pie') return chart.slices.some(({ value }) => value > 0);
  const { categories, series, unit } = chart;
  const isFigure = (value: number | null): boolean => value !== null && (value > 0 || unit !== 'count');
  return categories.some(({ n }) => n !== 0) && series.some(({ values }) => values.some(isFigure));
}

export function drawChart(pages: Pages, chart: ChartPlan): void {
  if (chart.kind === 'pie') drawPie(pages, chart);
  else if (chart.kind === 'sparkline') drawSparklines(pages, chart);
  else if (chart.kind === 'bar' || (chart.stacked && chart.unit === 'percent' && isCrowded(pages, chart.categories)))
    drawBars(pages, chart);
  else drawPlot(pages, chart);
}
