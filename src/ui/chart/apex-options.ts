import type { ApexOptions } from 'apexcharts';
import { AXIS_STEPS, axisTop, inkOn, showOnChart, type AxisChart, type Slice } from '../../domain/reports/chart';

/** Which bar, point or slice was tapped. */
export type OnPick = (category: number, series: number) => void;

export interface Drawing {
  type: 'bar' | 'line' | 'pie' | 'donut';
  height: number;
  series: NonNullable<ApexOptions['series']>;
  options: ApexOptions;
}

const LETTER_WIDTH = 7;
const AXES_WIDTH = 70;
const BAR_HEIGHT = 52;
const PLOT_HEIGHT = 300;
/** The opacity that follows a colour's six digits. */
const FAINT = '30';
export const PIE_HEIGHT = 240;

/** ApexCharts draws target lines over the bars' figures. Behind the bars they still show in the gaps. */
function putTargetsBehind({ el }: { el: Element }): void {
  el.querySelector('.apexcharts-bar-series')?.before(
    ...el.querySelectorAll('.apexcharts-xaxis-annotations, .apexcharts-yaxis-annotations'),
  );
}

/** A chart is not drawn again for paper. With a view box, it shrinks to the page instead of losing its right side. */
function makeScalable({ el }: { el: Element }): void {
  const svg = el.querySelector('svg');
  svg?.setAttribute('viewBox', `0 0 ${svg.width.baseVal.value} ${svg.height.baseVal.value}`);
}

function finish(chart: { el: Element }): void {
  putTargetsBehind(chart);
  makeScalable(chart);
}

function common(chart: ApexOptions['chart']): ApexOptions {
  return {
    chart: {
      toolbar: { show: false },
      zoom: { enabled: false },
      animations: { enabled: false },
      background: 'transparent',
      fontFamily: 'inherit',
      foreColor: 'var(--mantine-color-text)',
      parentHeightOffset: 0,
      events: { mounted: finish, updated: finish },
      ...chart,
    },
    fill: { opacity: 1 },
    states: { hover: { filter: { type: 'none' } }, active: { filter: { type: 'none' } } },
    // Both of these write labels into the page as HTML, and labels are users' text.
    legend: { show: false },
    tooltip: { enabled: false },
  };
}

/** ApexCharts cuts a long label short, but takes one that is already in lines. */
function inLines({ label, n }: AxisChart['categories'][number], letters: number, most: number): string[] {
  const lines = label.match(new RegExp(`\\S.{0,${letters - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [''];
  const kept = lines.slice(0, most).map((line, at) => (at === most - 1 && lines.length > most ? `${line}…` : line));
  return n === undefined ? kept : [...kept, `n = ${n}`];
}

function categoryAxis(
  { categories }: AxisChart,
  room: number,
): { axis: ApexOptions['xaxis']; height: number; turned: boolean } {
  const letters = Math.floor(room / categories.length / LETTER_WIDTH);
  const words = categories.flatMap(({ label, n }) => [...label.split(' '), `n = ${n ?? ''}`]);
  if (words.every((word) => word.length < letters)) {
    const lines = categories.map((category) => inLines(category, letters - 1, 4));
    return {
      turned: false,
      axis: { categories: lines, labels: { rotate: 0, hideOverlappingLabels: false } },
      height: 14 * Math.max(...lines.map(({ length }) => length)),
    };
  }
  const labels = categories.map(({ label }) => (label.length > 28 ? `${label.slice(0, 27)}…` : label));
  const most = Math.floor(room / 26);
  return {
    turned: true,
    axis: {
      categories: labels,
      ...(labels.length > most && { tickAmount: most }),
      labels: { rotateAlways: true, maxHeight: 150, trim: false },
    },
    height: 5 * Math.max(...labels.map(({ length }) => length)),
  };
}

export function axisDrawing(plan: AxisChart, width: number): Drawing {
  const { kind, unit, stacked = false, categories, series, targets = [] } = plan;
  const room = width - AXES_WIDTH;
  const { axis, height, turned } = categoryAxis(plan, room);
  // Long names are unreadable on a slant, so their stacks lie down.
  const horizontal =
    kind === 'bar' ||
    (turned && stacked && unit === 'percent' && categories.some(({ label }) => /[a-z]{2}/.test(label)));
  const isLine = series.map(({ role }) => kind === 'line' || role !== undefined);
  const barsAcross = categories.length * (stacked ? 1 : isLine.filter((line) => !line).length || 1);
  const scale = (cumulative: boolean): ApexYAxis => ({
    min: 0,
    max: axisTop(plan, cumulative),
    tickAmount: AXIS_STEPS,
    labels: { formatter: (value: unknown) => showOnChart(Number(value), unit) },
  });
  const namesOf = (cumulative: boolean): string[] =>
    series.flatMap(({ role }, at) => ((role === 'cumulative') === cumulative ? String(at) : []));
  const dashed = targets.map(({ value, color }) => ({
    [horizontal ? 'x' : 'y']: value,
    borderColor: color,
    borderWidth: 2,
    strokeDashArray: 5,
  }));
  const mixed = isLine.includes(true);
  return {
    type: mixed ? 'line' : 'bar',
    height: horizontal ? categories.length * BAR_HEIGHT + 56 : PLOT_HEIGHT + height,
    series: series.map(({ values }, at) => ({
      name: String(at),
      data: values,
      ...(mixed && { type: isLine[at] ? 'line' : 'column' }),
    })),
    options: {
      ...common({ stacked, stackOnlyBar: true }),
      colors: series.map(({ color }) =>
        !mixed && categories.some(({ faint }) => faint)
          ? ({ dataPointIndex }: { dataPointIndex: number }) => color + (categories[dataPointIndex]?.faint ? FAINT : '')
          : color,
      ),
      plotOptions: { bar: { horizontal, barHeight: '60%', columnWidth: categories.length < 3 ? '40%' : '72%' } },
      stroke: {
        curve: 'straight',
        width: series.map(({ role }, at) => (isLine[at] ? (role === 'limit' ? 1.5 : 2.5) : 0)),
        dashArray: series.map(({ role }) => (role === 'limit' ? 5 : 0)),
      },
      markers: {
        size: series.map(({ role }, at) => (isLine[at] && role !== 'limit' && categories.length <= 60 ? 4 : 0)),
        strokeWidth: 0,
        showNullDataPoints: false,
        discrete: series.flatMap(({ marked = [] }, seriesIndex) =>
          marked.map((dataPointIndex) => ({
            seriesIndex,
            dataPointIndex,
            size: 8,
            shape: 'square' as const,
            fillColor: '#c92a2a',
          })),
        ),
      },
      ...(horizontal
        ? {
            xaxis: {
              ...(scale(false) as ApexXAxis),
              categories: categories.map((category) => inLines(category, width < 480 ? 16 : 26, 2)),
            },
            yaxis: { labels: { maxWidth: 200, style: { fontSize: '12px' } } },
          }
        : {
            xaxis: { ...axis, tooltip: { enabled: false } },
            yaxis:
              namesOf(true).length > 0
                ? [
                    { ...scale(false), seriesName: namesOf(false) },
                    { ...scale(true), seriesName: namesOf(true), opposite: true },
                  ]
                : scale(false),
          }),
      annotations: { [horizontal ? 'xaxis' : 'yaxis']: dashed },
      dataLabels: {
        enabled: kind !== 'line' && (horizontal || room / barsAcross >= (unit === 'count' ? 22 : 44)),
        enabledOnSeries: series.flatMap((_, at) => (isLine[at] ? [] : at)),
        background: { enabled: false },
        // A sliver has no room for its figure, and neither "No data" nor a faint bar has one.
        formatter: (value, { seriesIndex, dataPointIndex }: { seriesIndex: number; dataPointIndex: number }) =>
          Number(value) < axisTop(plan) * 0.07 ||
          series[seriesIndex]?.name === 'No data' ||
          categories[dataPointIndex]?.faint
            ? ''
            : showOnChart(Number(value), unit),
        style: { fontWeight: 600, colors: series.map(({ color }) => inkOn(color)) },
      },
      grid: {
        borderColor: 'var(--mantine-color-default-border)',
        padding: { top: horizontal ? -20 : -10, left: horizontal ? 12 : 24, right: 20 },
        yaxis: { lines: { show: !horizontal } },
      },
    },
  };
}

export function sparklineDrawing(plan: AxisChart, at: number): Drawing {
  const { color = '', values = [] } = plan.series[at] ?? {};
  return {
    type: 'line',
    height: 48,
    series: [{ name: '0', data: values }],
    options: {
      ...common({ sparkline: { enabled: true } }),
      colors: [color],
      stroke: { curve: 'straight', width: 2 },
      markers: { size: 2.5, strokeWidth: 0, showNullDataPoints: false },
      grid: { padding: { top: 5, bottom: 5, left: 5, right: 5 } },
      yaxis: { min: 0, max: axisTop(plan) },
    },
  };
}

/** `hole` makes it a ring, in percent of its width. */
export function pieDrawing(slices: readonly Slice[], height: number, hole?: number): Drawing {
  return {
    type: hole ? 'donut' : 'pie',
    height,
    series: slices.map(({ value }) => value),
    options: {
      ...common({ sparkline: { enabled: true } }),
      colors: slices.map(({ color }) => color),
      stroke: { width: 1, colors: ['var(--mantine-color-body)'] },
      plotOptions: {
        pie: {
          expandOnClick: false,
          donut: { size: `${hole ?? 0}%` },
          dataLabels: { minAngleToShowLabel: 22, offset: hole ? 0 : -14 },
        },
      },
      dataLabels: {
        enabled: true,
        dropShadow: { enabled: false },
        formatter: (value) => showOnChart(Number(value), 'percent'),
        style: { fontWeight: 600, colors: slices.map(({ color }) => inkOn(color)) },
      },
    },
  };
}
