import { Box, ColorSwatch, Group, Text, useComputedColorScheme } from '@mantine/core';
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

function optionsFor({ categories, series, targets }: PercentChart, dark: boolean): ApexOptions {
  return {
    chart: {
      stacked: true,
      toolbar: { show: false },
      animations: { enabled: false },
      background: 'transparent',
      fontFamily: 'inherit',
      foreColor: dark ? '#c9c9c9' : '#343a40',
      parentHeightOffset: 0,
    },
    plotOptions: { bar: { horizontal: true, barHeight: '60%' } },
    colors: series.map(({ color }) => color),
    fill: { opacity: 1 },
    xaxis: {
      categories: categories.map(inLines),
      min: 0,
      max: 100,
      tickAmount: 4,
      labels: { formatter: (value) => `${Math.round(Number(value))}%` },
    },
    yaxis: { labels: { maxWidth: 190, style: { fontSize: '12px' } } },
    dataLabels: {
      formatter: (value) => (Number(value) < 7 ? '' : `${Math.round(Number(value))}%`),
      style: { fontWeight: 600, colors: series.map(({ color }) => inkOn(color)) },
    },
    annotations: {
      xaxis: targets.map(({ value, color }) => ({ x: value, borderColor: color, borderWidth: 2, strokeDashArray: 5 })),
    },
    grid: {
      borderColor: dark ? '#424242' : '#e9ecef',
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
  function Bars({ chart, dark, height }: { chart: PercentChart; dark: boolean; height: number }): ReactElement {
    const series = chart.series.map(({ name, values }) => ({ name, data: values.map((value) => value ?? 0) }));
    return <ApexChart type="bar" height={height} series={series} options={optionsFor(chart, dark)} />;
  },
  (before, after) => JSON.stringify(before) === JSON.stringify(after),
);

/** Always show the table behind it too: that is what a screen reader gets. */
export function Chart({ chart }: { chart: PercentChart }): ReactElement {
  const dark = useComputedColorScheme() === 'dark';
  const height = chart.categories.length * BAR_HEIGHT + AXIS_HEIGHT;
  return (
    <Box component="figure" m={0} style={{ breakInside: 'avoid' }}>
      <Text component="figcaption" fw={600}>
        {chart.title}{' '}
        <Text span c="dimmed" size="sm">
          % of observations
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
          <Bars chart={chart} dark={dark} height={height} />
        </Suspense>
      </Box>
    </Box>
  );
}
