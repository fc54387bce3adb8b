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

export function drawChart(pages: Pages, chart: ChartPlan): void {
  if ((chart.kind === 'pie' ? chart.slices : chart.categories).length === 0) {
    pages.heading(chart.title, 14);
    pages.paragraph('No data', STYLES.detail);
  } else if (chart.kind === 'pie') drawPie(pages, chart);
  else if (chart.kind === 'sparkline') drawSparklines(pages, chart);
  else if (chart.kind === 'bar' || (chart.stacked && chart.unit === 'percent' && isCrowded(pages, chart.categories)))
    drawBars(pages, chart);
  else drawPlot(pages, chart);
}
