import { ImportError } from '../import-error';
import type { DateOrder } from '../options';
import { readDate } from './read-date';

interface DateCell {
  line: number;
  text: string;
}

/** A column's first value that can only be day first, only month first, and either. */
export type OrderEvidence = Partial<Record<DateOrder | 'either', DateCell>>;

const MAY_DEPEND_ON_ORDER = /(?<![\d:])\d\d?[ ./_-]+\d\d?[ ./_-]+\d\d/;

/** For dates whose year is still to be given, a leap year stands in. */
export function orderEvidence(cells: readonly DateCell[], yearless: boolean): OrderEvidence {
  const whole = (text: string): string => (yearless ? `${text} 2000` : text);
  const evidence: OrderEvidence = {};
  for (const cell of cells.filter(({ text }) => MAY_DEPEND_ON_ORDER.test(whole(text)))) {
    const read = (order: DateOrder): string | undefined =>
      readDate(whole(cell.text), { order, system: '1900', latestYear: 2000 })?.date;
    const [dayFirst, monthFirst] = [read('dmy'), read('mdy')];
    if (dayFirst !== monthFirst) evidence[dayFirst && monthFirst ? 'either' : dayFirst ? 'dmy' : 'mdy'] ??= cell;
  }
  return evidence;
}

/** The order that all these columns agree on. */
export function provenOrder(...columns: OrderEvidence[]): DateOrder | undefined {
  const [dayFirst, monthFirst] = [columns.some((each) => each.dmy), columns.some((each) => each.mdy)];
  if (dayFirst === monthFirst) return undefined;
  return dayFirst ? 'dmy' : 'mdy';
}

export function ambiguousOrder(header: string, cell: DateCell, { dmy, mdy }: OrderEvidence): ImportError {
  const why =
    dmy && mdy
      ? `the column has both (line ${dmy.line}: "${dmy.text}"; line ${mdy.line}: "${mdy.text}")`
      : 'no other date in the file settles it';
  return new ImportError(
    `Line ${cell.line}, column "${header}": the date "${cell.text}" could be day first or month first, and ${why}.`,
    'dateOrder',
  );
}
