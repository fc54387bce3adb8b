import { Box, ColorSwatch, Group, Text } from '@mantine/core';
import { useElementSize } from '@mantine/hooks';
import { Fragment, lazy, memo, Suspense, type MouseEvent, type ReactElement, type ReactNode } from 'react';
import { describeSlice, showOnChart, type AxisChart, type ChartPlan, type PieChart } from '../../domain/reports/chart';
import { axisDrawing, PIE_HEIGHT, pieDrawing, sparklineDrawing, type Drawing, type OnPick } from './apex-options';

const ApexChart = lazy(() => import('./apex-chart'));

/** ApexCharts merges new options into old ones, so any change makes a new chart. */
const Drawn = memo(
  function Drawn({ drawing, identity }: { drawing: Drawing; identity: string }): ReactElement {
    return (
      <Box h={drawing.height} aria-hidden style={{ overflow: 'hidden' }}>
        <Suspense>
          <ApexChart key={identity} {...drawing} />
        </Suspense>
      </Box>
    );
  },
  (before, after) => before.identity === after.identity,
);

function Key({ color, dashed, children }: { color: string; dashed?: boolean; children: ReactNode }): ReactElement {
  return (
    <Group gap={6} wrap="nowrap">
      {dashed ? (
        <Box w={18} flex="none" style={{ borderTop: `2px dashed ${color}` }} />
      ) : (
        <ColorSwatch color={color} size={14} radius="xs" flex="none" />
      )}
      {children}
    </Group>
  );
}

function Legend({ children }: { children: ReactNode }): ReactElement {
  return (
    <Group gap="4px 16px" my="xs" fz="sm">
      {children}
    </Group>
  );
}

function Axes({ plan, width }: { plan: AxisChart; width: number }): ReactElement {
  return (
    <>
      <Legend>
        {plan.series.map(({ name, color, role }, at) => (
          <Key key={at} color={color} dashed={role === 'limit'}>
            {name}
            {role === 'cumulative' && ' (right axis)'}
          </Key>
        ))}
        {plan.targets?.map(({ label, value, color }) => (
          <Key key={label} color={color} dashed>
            {label} {value}%
          </Key>
        ))}
      </Legend>
      <Drawn drawing={axisDrawing(plan, width)} identity={JSON.stringify([plan, width])} />
    </>
  );
}

function Sparklines({ plan }: { plan: AxisChart }): ReactElement {
  const { categories, series, unit } = plan;
  return (
    <Box
      display="grid"
      mt="xs"
      fz="sm"
      style={{ gridTemplateColumns: 'minmax(0, 2fr) minmax(0, 3fr) auto', gap: '4px 12px', alignItems: 'center' }}
    >
      <span />
      <Group justify="space-between" c="dimmed" fz="xs">
        <span>{categories[0]?.label}</span>
        <span>{categories.length > 1 && categories.at(-1)?.label}</span>
      </Group>
      <Text c="dimmed" size="xs">
        Latest
      </Text>
      {series.map(({ name, values }, at) => (
        <Fragment key={at}>
          <span>{name}</span>
          <Drawn drawing={sparklineDrawing(plan, at)} identity={JSON.stringify(plan)} />
          <b>{showOnChart(values.findLast((value) => value !== null) ?? 0, unit)}</b>
        </Fragment>
      ))}
    </Box>
  );
}

const RINGS_HEIGHT = 340;

function Pie({ plan }: { plan: PieChart }): ReactElement {
  const { slices, outer } = plan;
  const identity = JSON.stringify(plan);
  return (
    <>
      <Legend>
        {slices.map((slice, at) => (
          <Key key={at} color={slice.color}>
            {describeSlice(slice, slices)}
          </Key>
        ))}
      </Legend>
      {outer ? (
        <Box pos="relative" maw={RINGS_HEIGHT * 1.5} mx="auto">
          <div data-ring="1">
            <Drawn drawing={pieDrawing(outer, RINGS_HEIGHT, 66)} identity={identity} />
          </div>
          <Box
            pos="absolute"
            top="17%"
            left="50%"
            w={RINGS_HEIGHT * 0.66}
            style={{ translate: '-50%', clipPath: 'circle()' }}
          >
            <Drawn drawing={pieDrawing(slices, RINGS_HEIGHT * 0.66, 35)} identity={identity} />
          </Box>
        </Box>
      ) : (
        <Drawn drawing={pieDrawing(slices, PIE_HEIGHT)} identity={identity} />
      )}
      {outer && (
        <Legend>
          {outer.map((slice, at) => (
            <Key key={at} color={slice.color}>
              <Text size="xs">
                {slice.label} {slice.value}
              </Text>
            </Key>
          ))}
        </Legend>
      )}
    </>
  );
}

/** ApexCharts numbers each mark in `j`, and each series in `data:realIndex`. A ring's slices are series 1. */
function picked({ target }: MouseEvent, onPick: OnPick): void {
  const mark = target instanceof Element ? target.closest('[j]') : null;
  if (!mark) return;
  const series = mark.matches('.apexcharts-pie-area')
    ? mark.closest('[data-ring]')?.getAttribute('data-ring')
    : mark.closest('.apexcharts-series')?.getAttribute('data:realIndex');
  onPick(Number(mark.getAttribute('j')), Number(series ?? 0));
}

/** Always show the table behind it too: that is what a screen reader and a keyboard get. */
export function Chart({ chart, onPick }: { chart: ChartPlan; onPick?: OnPick }): ReactElement {
  const { ref, width: exact } = useElementSize();
  // In steps, so that a scroll bar's coming and going draws nothing again.
  const width = Math.floor(exact / 40) * 40;
  return (
    <Box
      ref={ref}
      component="figure"
      className="chart"
      data-picks={onPick && true}
      m={0}
      miw={0}
      onClick={onPick && ((event) => picked(event, onPick))}
    >
      <Text component="figcaption" fw={600}>
        {chart.title}{' '}
        <Text span c="dimmed" size="sm">
          {chart.caption}
        </Text>
      </Text>
      {chart.kind === 'pie' ? (
        <Pie plan={chart} />
      ) : chart.kind === 'sparkline' ? (
        <Sparklines plan={chart} />
      ) : (
        width > 0 && <Axes plan={chart} width={width} />
      )}
    </Box>
  );
}
