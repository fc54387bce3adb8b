import { scopeOf } from '../analysis/analysis';
import { summaryChart } from '../analysis/charts';
import { showInterval } from '../analysis/summary-tables';
import type { SummaryCell, SummaryLine } from '../analysis/tabulate';
import { catheterUse, catheterUseInput, type CatheterFigures, type CatheterLine } from '../cases/catheter-use';
import { utilisationPercent } from '../cases/catheter-tables';
import type { QueryContext } from '../core/query';
import { counted, type ChartPlan } from '../reports/chart';
import { isRate, type ChartDescription, type ChartSeries } from './chart-terms/description';

type Figure = [value: number | null, caption: string];

const cautis = (count: number): string => counted(count, 'catheter-associated UTI');

function figureOf(measure: ChartSeries['measure'], figures: CatheterFigures): Figure {
  const { catheterDays, residentDays, infections, rate, interval } = figures;
  const days = counted(catheterDays, 'catheter day');
  if (measure === 'days') return [catheterDays, days];
  if (measure === 'utilisation')
    return [
      utilisationPercent(figures),
      `% of resident days, from ${days} in ${counted(residentDays, 'resident day')}`,
    ];
  if (measure !== 'rate') return [infections, cautis(infections)];
  const overall = interval ? `: ${rate?.toFixed(2)} overall (95%: ${showInterval(figures)})` : '';
  return [rate, `per 1,000 catheter days, from ${cautis(infections)} in ${days}${overall}`];
}

export async function catheterChart(
  series: ChartSeries,
  { from, to, ...shared }: ChartDescription,
  context: QueryContext,
): Promise<{ chart: ChartPlan | null; notices: string[] }> {
  const { measure, chartType, groupBy, organisms, confirmed } = series;
  const asked = catheterUseInput.parse({
    ...shared,
    onsetDateFrom: from,
    onsetDateTo: to,
    // A pie of one slice says nothing.
    groupBy: groupBy ?? (chartType === 'pie' ? 'unit' : undefined),
    primaryOrganisms: organisms,
    caseStatus: confirmed ?? undefined,
  });
  const { columns, totals, places, notices } = await catheterUse(asked, await scopeOf(asked, context));
  if (totals.total.catheterDays + totals.total.infections === 0) return { chart: null, notices };

  const cell = (figures: CatheterFigures): SummaryCell => {
    const [value] = figureOf(measure, figures);
    return { count: figures.infections, residentDays: null, value, interval: null };
  };
  const line = (each: CatheterLine): SummaryLine => ({ ...each, cells: each.cells.map(cell), total: cell(each.total) });
  const groups = (asked.groupBy ? places : [totals])
    .map(line)
    .toSorted((a, b) => (b.total.value ?? 0) - (a.total.value ?? 0));
  const summary = { columns, groups, totals: line(totals), apart: [], per: null, additive: !isRate(series), notices };
  const [, caption] = figureOf(measure, totals.total);
  const { chart } = summaryChart(summary, chartType, '', ['', ''], caption);
  // Utilisation is a few in a hundred, which an axis up to 100% would flatten.
  return { chart: chart.kind !== 'pie' && isRate(series) ? { ...chart, unit: 'rate' } : chart, notices };
}
