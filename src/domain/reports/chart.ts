import { showCount } from '../text/count';

/** A chart as plain data: it is described once, then drawn on the screen and in a PDF. */

export interface Series {
  name: string;
  color: string;
  /** One for each category. Null is "no figure", and is never drawn as 0. */
  values: (number | null)[];
  /** Among columns or lines: a running total on an axis of its own, or a dashed limit. */
  role?: 'cumulative' | 'limit';
  /** The categories where its value is unusual. */
  marked?: number[];
}

export interface Slice {
  label: string;
  color: string;
  value: number;
}

export interface Target {
  label: string;
  value: number;
  color: string;
}

interface Titled {
  title: string;
  /** Its unit and n, such as "% of 312 observations". */
  caption: string;
}

export interface AxisChart extends Titled {
  kind: 'bar' | 'column' | 'line' | 'sparkline';
  unit: 'percent' | 'count' | 'rate';
  stacked?: boolean;
  /** `n` is the number of records behind a percentage. One with too few of them is `faint`. */
  categories: { label: string; n?: number; faint?: boolean }[];
  series: Series[];
  targets?: Target[];
}

export interface PieChart extends Titled {
  kind: 'pie';
  slices: Slice[];
  /** A ring around them, whose parts add up to the slices in order. */
  outer?: Slice[];
}

export type ChartPlan = AxisChart | PieChart;

export const NO_DATA_COLOR = '#ced4da';

const PALETTE = [
  '#0b7285',
  '#e8590c',
  '#5f3dc4',
  '#2f9e44',
  '#c2255c',
  '#1c7ed6',
  '#b08900',
  '#495057',
  '#63c5b5',
  '#b197fc',
  '#8d5524',
  '#faa2c1',
];
export const MOST_SERIES = PALETTE.length;

export function seriesColor(at: number): string {
  return PALETTE[at % PALETTE.length] ?? NO_DATA_COLOR;
}

/** White or ink, whichever reads better on a `#rrggbb` fill. */
export function inkOn(fill: string): string {
  const linear = (at: number): number => (parseInt(fill.slice(at, at + 2), 16) / 255) ** 2.2;
  return 0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) > 0.22 ? '#212529' : '#ffffff';
}

export const AXIS_STEPS = 4;

/** The least round figure that holds `highest` and divides into round steps. */
function roundUp(highest: number, whole: boolean): number {
  const rough = Math.max(highest / AXIS_STEPS, whole ? 1 : 0.01);
  const power = 10 ** Math.floor(Math.log10(rough));
  const steps = [1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10].map((each) => each * power);
  return AXIS_STEPS * (steps.find((step) => step >= rough && (!whole || Number.isInteger(step))) ?? rough);
}

/** Where the value axis ends; with `cumulative`, the second one. */
export function axisTop({ unit, stacked, categories, series }: AxisChart, cumulative = false): number {
  if (unit === 'percent') return 100;
  const onAxis = series.filter(({ role }) => (role === 'cumulative') === cumulative);
  const heights = categories.flatMap((_, at) => {
    const each = onAxis.map(({ values }) => values[at] ?? 0);
    const stack = onAxis.reduce((sum, { values, role }) => sum + (role ? 0 : (values[at] ?? 0)), 0);
    return stacked ? [...each, stack] : each;
  });
  return roundUp(
    heights.reduce((highest, height) => Math.max(highest, height), 0),
    unit === 'count',
  );
}

export function showOnChart(value: number, unit: AxisChart['unit']): string {
  return unit === 'percent' ? `${Math.round(value)}%` : String(Math.round(value * 100) / 100);
}

/** Such as "Missed 12 (8%)". */
export function describeSlice(slice: Slice, slices: readonly Slice[]): string {
  const total = slices.reduce((sum, { value }) => sum + value, 0);
  return `${slice.label} ${showOnChart(slice.value, 'rate')} (${Math.round((100 * slice.value) / (total || 1))}%)`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${showCount(count)} ${count === 1 ? one : many}`;
}
