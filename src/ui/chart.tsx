import { Box, ColorSwatch, Group, Text } from '@mantine/core';
import type { ApexOptions } from 'apexcharts';
import { lazy, memo, Suspense, type ReactElement } from 'react';
import { inkOn, type PercentChart } from '../domain/core/report';

const ApexChart = lazy(() => import('./apex-chart'));

const BAR_HEIGHT = 52;
const AXIS_HEIGHT = 56;
const LABEL_LETTERS = 24;

/** ApexCharts cuts a long label short, but takes one that is already in lines. */
function inLines({ label, n }: PercentChart['categories'][number]): string[] {
  const [first = '', second, third] = label.match(new RegExp(`\\S.{0,${LABEL_LETTERS - 1}}(?=\\s|$)|\\S+`, 'g')) ?? [];
  return [first, ...(second ? [third ? `${second}…` : second] : []), `n = ${n}`];
}

/** Up to this many categories lie as bars, with room for long names. More stand as columns, so the chart stays short. */
const MOST_BARS = 14;
const COLUMNS_HEIGHT = 340;

const percent = (value: unknown): string => `${Math.round(Number(value))}%`;

function axesFor({ categories, targets }: PercentChart): ApexOptions {
  const scale = { min: 0, max: 100, tickAmount: 4, labels: { formatter: percent } };
  const line = { borderWidth: 2, strokeDashArray: 5 };
  if (categories.length <= MOST_BARS) {
    return {
      plotOptions: { bar: { horizontal: true, barHeight: '60%' } },
      xaxis: { ...scale, categories: categories.map(inLines) },
      yaxis: { labels: { maxWidth: 190, style: { fontSize: '12px' } } },
      annotations: { xaxis: targets.map(({ value, color }) => ({ ...line, x: value, borderColor: color })) },
    };
  }
  return {
    plotOptions: { bar: { horizontal: false } },
    xaxis: {
      categories: categories.map(({ label }) => label),
      tickAmount: MOST_BARS,
      labels: { rotateAlways: true },
    },
    yaxis: scale,
    annotations: { yaxis: targets.map(({ value, color }) => ({ ...line, y: value, borderColor: color })) },
  };
}

function optionsFor(chart: PercentChart): ApexOptions {
  const { categories, series } = chart;
  return {
    ...axesFor(chart),
    chart: {
      stacked: true,
      toolbar: { show: false },
      zoom: { enabled: false },
      animations: { enabled: false },
      background: 'transparent',
      fontFamily: 'inherit',
      foreColor: 'var(--mantine-color-text)',
      parentHeightOffset: 0,
    },
    colors: series.map(({ color }) => color),
    fill: { opacity: 1 },
    dataLabels: {
      enabled: categories.length <= MOST_BARS,
      formatter: (value) => (Number(value) < 7 ? '' : percent(value)),
      style: { fontWeight: 600, colors: series.map(({ color }) => inkOn(color)) },
    },
    grid: {
      borderColor: 'var(--mantine-color-default-border)',
      padding: { top: -20, right: 20 },
      yaxis: { lines: { show: false } },
    },
    states: { hover: { filter: { type: 'none' } }, active: { filter: { type: 'none' } } },
    // Both of these write labels into the page as HTML, and labels are users' text.
    legend: { show: false },
    tooltip: { enabled: false },
  };
}

const Bars = memo(
  function Bars({ chart, height }: { chart: PercentChart; height: number }): ReactElement {
    const series = chart.series.map(({ name, values }) => ({ name, data: values.map((value) => value ?? 0) }));
    // ApexCharts merges new options into old ones, so a change of shape needs a new chart.
    return <ApexChart key={height} type="bar" height={height} series={series} options={optionsFor(chart)} />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Always show the table behind it too: that is what a screen reader gets. */
export function Chart({ chart }: { chart: PercentChart }): ReactElement {
  const { length } = chart.categories;
  const height = length > MOST_BARS ? COLUMNS_HEIGHT : length * BAR_HEIGHT + AXIS_HEIGHT;
  return (
    <Box component="figure" m={0} style={{ breakInside: 'avoid' }}>
      <Text component="figcaption" fw={600}>
        {chart.title}{' '}
        <Text span c="dimmed" size="sm">
          % of {chart.categories.reduce((sum, { n }) => sum + n, 0)} observations
        </Text>
      </Text>
      <Group gap="md" my="xs" fz="sm">
        {chart.series.map(({ name, color }) => (
          <Group key={name} gap={6}>
            <ColorSwatch color={color} size={14} radius="xs" withShadow={false} /> {name}
          </Group>
        ))}
        {chart.targets.map(({ label, value, color }) => (
          <Group key={label} gap={6}>
            <Box w={18} style={{ borderTop: `2px dashed ${color}` }} /> {label} {value}%
          </Group>
        ))}
      </Group>
      <Box h={height} aria-hidden style={{ overflow: 'hidden' }}>
        <Suspense>
          <Bars chart={chart} height={height} />
        </Suspense>
      </Box>
    </Box>
  );
}
