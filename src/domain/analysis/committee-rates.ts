import { counted } from '../reports/chart';
import { orSay } from '../reports/for-readers';
import type { Table } from '../reports/report';
import { NO_DATA, type Committee } from '../views/committee-report';
import type { Analysis } from './analysis';
import { rateTable, showInterval, showValue } from './summary-tables';
import type { Summary, SummaryCell } from './tabulate';

export const COMMITTEE_PER = 1000;

export function summaryFor(committee: Committee, analysis: Analysis, input: object): Promise<Summary> {
  return analysis.summarize(analysis.input.parse({ ...committee.place, ...input }), committee);
}

export function rateAtAGlance({ totals: { total } }: Summary, ...counts: [one: string, many: string]): string {
  return total.value === null && total.count === 0
    ? NO_DATA
    : `${showValue(total, true)}${total.interval ? ` (${showInterval(total)})` : ''}\n${counted(total.count, ...counts)}`;
}

export function ratesByGroup(title: string, words: [string, string], { groups, totals }: Summary): Table {
  const rows = groups.map(({ label, total }): [string, SummaryCell] => [label, total]);
  const { count, residentDays } = totals.total;
  const over = residentDays ? `, over ${counted(Math.round(residentDays), 'resident day')}` : '';
  return orSay(
    rateTable(title, words, COMMITTEE_PER, rows, totals.total),
    `None was recorded in this period${over}.`,
    count === 0,
  );
}
