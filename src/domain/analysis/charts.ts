import { groupBy } from '../core/group-by';
import { uLimits } from '../numbers/statistics';
import { counted, MOST_SERIES, seriesColor, type AxisChart, type ChartPlan, type Series } from '../reports/chart';
import type { Wording } from './analysis';
import { capitalized, perDays } from './summary-tables';
import type { Summary, SummaryLine } from './tabulate';

export const analysisChartLabels = { column: 'Column', stacked: 'Stacked Column', line: 'Line', pie: 'Pie' } as const;
export type AnalysisChart = keyof typeof analysisChartLabels;

/** The records behind a mark: those of a group, of a column, or of both. */
export interface Picked {
  group?: string;
  column?: string;
}

export interface PickableChart {
  chart: ChartPlan;
  pick: (category: number, series: number) => Picked;
}

const OTHERS_COLOR = '#adb5bd';

/** With more groups than colours, the smallest are drawn as one; or, if they do not add up, left to the table. */
function drawnLines({ groups, additive }: Summary): (Omit<SummaryLine, 'key'> & { key?: string; color: string })[] {
  const drawn = groups
    .slice(0, groups.length > MOST_SERIES ? MOST_SERIES - 1 : undefined)
    .map((line, at) => ({ ...line, color: line.color ?? seriesColor(at) }));
  const [first, ...rest] = groups.slice(drawn.length);
  if (!first || !additive) return drawn;
  const sum = (cellOf: (line: SummaryLine) => SummaryLine['total'] | undefined): SummaryLine['total'] => {
    const values = [first, ...rest].map((line) => cellOf(line)?.value ?? null);
    const value = values.includes(null) ? null : values.reduce((total: number, each) => total + (each ?? 0), 0);
    return { ...first.total, value };
  };
  const cells = first.cells.map((_, at) => sum((line) => line.cells[at]));
  return [
    ...drawn,
    { label: `${rest.length + 1} others`, color: OTHERS_COLOR, cells, total: sum((line) => line.total) },
  ];
}

export function summaryChart(
  summary: Summary,
  type: AnalysisChart,
  groupLabel: string,
  counts: Wording['counts'],
  caption = `${summary.per ? `${perDays(summary.per)}, from ` : ''}${counted(summary.totals.total.count, ...counts)}`,
): PickableChart {
  const { columns, groups, per, additive } = summary;
  const lines = drawnLines(summary);
  const left =
    !additive && lines.length < groups.length ? `. The ${lines.length} largest of ${groups.length} are drawn` : '';
  const titled = {
    title: `${capitalized(counts[1])} by ${groupLabel}`,
    caption: caption + left,
  };
  if (type === 'pie') {
    const slices = lines.map(({ label, color, total }) => ({ label, color, value: total.value ?? 0 }));
    return { chart: { ...titled, kind: 'pie', slices }, pick: (slice) => ({ group: lines[slice]?.key }) };
  }
  return {
    chart: {
      ...titled,
      kind: type === 'line' ? 'line' : 'column',
      unit: per ? 'rate' : 'count',
      // Side by side, many groups leave each column too thin to tap.
      stacked: type !== 'line' && additive && (type === 'stacked' || lines.length * columns.length > 2 * MOST_SERIES),
      categories: columns.map(({ label }) => ({ label })),
      series: lines.map(({ label, color, cells }) => ({ name: label, color, values: cells.map(({ value }) => value) })),
    },
    pick: (category, series) => ({ group: lines[series]?.key, column: columns[category]?.key }),
  };
}

/** Columns are the inner ring, and the groups within each the outer. */
export function ringChart(
  { columns, groups, totals }: Summary,
  title: string,
  colorOf: (label: string) => string,
): PickableChart {
  const parts = columns.flatMap((column, at) =>
    groups.flatMap(({ key, label, cells }) => (cells[at]?.count ? { column, key, label, value: cells[at].count } : [])),
  );
  const outer = [...groupBy(parts, ({ column }) => column).values()].flatMap((ofColumn) =>
    ofColumn.map(({ column, label, value }, at) => ({
      label,
      value,
      color: paler(colorOf(column.label), 0.15 + (0.7 * at) / ofColumn.length),
    })),
  );
  const slices = columns.map(({ label }, at) => ({
    label,
    color: colorOf(label),
    value: totals.cells[at]?.count ?? 0,
  }));
  return {
    chart: { kind: 'pie', title, caption: counted(totals.total.count, 'symptom'), slices, outer },
    pick: (at, ring) =>
      ring === 0 ? { column: columns[at]?.key } : { group: parts[at]?.key, column: parts[at]?.column.key },
  };
}

function paler(color: string, by: number): string {
  const mixed = [1, 3, 5].map((at) => Math.round(parseInt(color.slice(at, at + 2), 16) * (1 - by) + 255 * by));
  return `#${mixed.map((part) => part.toString(16).padStart(2, '0')).join('')}`;
}

/** The overall rate against limits three standard errors from its mean. Undefined with fewer than two rates. */
export function uChart({ columns, totals, per }: Summary): PickableChart | undefined {
  const rated = totals.cells.filter(({ value }) => value !== null);
  if (per === null || rated.length < 2) return undefined;
  const { centre, limitsFor } = uLimits(
    rated.map(({ count, residentDays }) => ({ count, exposure: (residentDays ?? 0) / per })),
  );
  const limits = totals.cells.map(({ residentDays }) => (residentDays ? limitsFor(residentDays / per) : undefined));
  const marked = totals.cells.flatMap(({ value }, at) => {
    const limit = limits[at];
    return limit && value !== null && (value > limit.upper || value < limit.lower) ? at : [];
  });
  const limitLine = (name: string, color: string, values: (number | undefined)[]): Series => ({
    name,
    color,
    role: 'limit',
    values: values.map((value) => value ?? null),
  });
  const unusual = marked.map((at) => columns[at]?.label ?? '');
  const chart: AxisChart = {
    kind: 'line',
    title: 'Control chart',
    caption: `${perDays(per)}. ${unusual.length > 0 ? `Unusual, marked with a square: ${unusual.join(', ')}` : 'No period is unusual'}`,
    unit: 'rate',
    categories: columns.map(({ label }) => ({ label })),
    series: [
      { name: 'Rate', color: seriesColor(0), values: totals.cells.map(({ value }) => value), marked },
      limitLine(
        'Mean',
        '#868e96',
        limits.map((limit) => limit && centre),
      ),
      limitLine(
        'Upper limit',
        '#e03131',
        limits.map((limit) => limit?.upper),
      ),
      limitLine(
        'Lower limit',
        '#f08c00',
        limits.map((limit) => limit?.lower),
      ),
    ],
  };
  return { chart, pick: (category) => ({ column: columns[category]?.key }) };
}
