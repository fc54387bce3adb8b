import { tableOf, type Cell, type Table } from '../reports/report';
import { showCount } from '../text/count';
import type { Wording } from './analysis';
import type { Summary, SummaryCell } from './tabulate';

export const NO_RATE = 'No rate';

export const twoDecimals = (value: number): number => Math.round(value * 100) / 100;

export const perDays = (per: number): string => `per ${showCount(per)} resident days`;

export function showValue({ value }: SummaryCell, isRate: boolean): string {
  return value === null ? NO_RATE : isRate ? value.toFixed(2) : showCount(value);
}

export function showInterval({ interval }: Pick<SummaryCell, 'interval'>): string | null {
  return interval && `${interval.lower.toFixed(2)}–${interval.upper.toFixed(2)}`;
}

export function showFraction({ count, residentDays }: SummaryCell): string {
  const days = residentDays === null ? 'unknown' : showCount(Math.round(residentDays));
  return `${showCount(count)} / ${days}`;
}

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** One row for each label: its numerator, denominator, rate and interval. */
export function rateTable(
  title: string,
  [heading, counts]: [heading: string, counts: string],
  per: number,
  rows: [label: string, cell: SummaryCell][],
  total?: SummaryCell,
): Table {
  return tableOf<(typeof rows)[number]>(
    title,
    [
      [heading, ([label]) => label],
      [capitalized(counts), ([, cell]) => cell.count],
      ['Resident Days', ([, { residentDays }]) => (residentDays === null ? 'Unknown' : Math.round(residentDays))],
      [`Per ${showCount(per)}`, ([, { value }]) => (value === null ? NO_RATE : { decimal: value })],
      (Boolean(total?.interval) || rows.some(([, cell]) => cell.interval)) && [
        '95% Interval',
        ([, cell]) => showInterval(cell),
      ],
    ],
    rows,
    total && ['Total', total],
  );
}

/** The summary as it is on the screen; and for a rate, how each figure was reached. */
export function summaryTables(summary: Summary, groupLabel: string, [, counts]: Wording['counts']): Table[] {
  const { columns, groups, totals, apart, per } = summary;
  const cells = (line: Summary['totals'], isRate = per !== null): Cell[] => [
    line.label,
    ...[...line.cells, line.total].map(({ value }) => (value === null ? NO_RATE : isRate ? { decimal: value } : value)),
  ];
  const table = {
    title: 'Summary',
    columns: [groupLabel, ...columns.map(({ label }) => label), 'Total'],
    rows: [...groups.map((line) => cells(line)), ...apart.map((line) => cells(line, false))],
    totals: cells(totals),
  };
  if (per === null) return [table];
  const workings = [...groups, totals].flatMap((line) =>
    [...line.cells, line.total].map((cell, at): [string, SummaryCell] => [
      `${line.label}, ${columns[at]?.label ?? 'all periods'}`,
      cell,
    ]),
  );
  return [table, rateTable('Workings', [groupLabel, counts], per, workings)];
}
