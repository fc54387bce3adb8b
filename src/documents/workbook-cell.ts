import type { CellObject } from 'xlsx';
import type { Cell } from '../domain/reports/report';
import { DAY_MS } from '../domain/time/instants';
import { cellText } from './cell-text';

const EXCEL_EPOCH = Date.UTC(1899, 11, 30);
/** Excel counts a 29 February 1900 that never was, so it cannot hold earlier dates faithfully. */
const FIRST_EXCEL_DATE = '1900-03-01';
/** Excel calls a workbook with a longer cell corrupt. */
const MAX_TEXT_LENGTH = 32_767;

/** Typed as text, so a leading `=` is never a formula and an id keeps its leading zeros. */
function textCell(text: string): CellObject {
  return { t: 's', v: text.length > MAX_TEXT_LENGTH ? `${text.slice(0, MAX_TEXT_LENGTH - 1)}…` : text };
}

const PERCENT_FORMAT = '0.0%';

function dateFormats(dateFormat: string): { day: string; minute: string } {
  // A bare slash would become the separator of the reader's locale.
  const day = dateFormat.toLowerCase().replaceAll('/', '\\/');
  return { day, minute: `${day} hh:mm` };
}

/** Left to itself the library numbers formats from 60, among Excel's built-in ones, and other readers miss the dates. */
export function numberFormats(dateFormat: string): Record<number, string> {
  const { day, minute } = dateFormats(dateFormat);
  return { 0: 'General', 164: PERCENT_FORMAT, 165: day, 166: minute };
}

export function workbookCell(cell: Cell, dateFormat: string): CellObject | undefined {
  if (cell === null) return undefined;
  if (typeof cell === 'string') return textCell(cell);
  if (typeof cell === 'number') return { t: 'n', v: cell };
  if ('decimal' in cell) return { t: 'n', v: Math.round(cell.decimal * 100) / 100 };
  // Rounding drops the binary noise of the division, which would show in the formula bar.
  if ('percent' in cell) return { t: 'n', v: Number((cell.percent / 100).toPrecision(15)), z: PERCENT_FORMAT };
  if (cell.date < FIRST_EXCEL_DATE) return textCell(cellText(cell, dateFormat));
  // The serial number is worked out here because the library would read a Date in the machine's zone.
  const serial = (Date.parse(`${cell.date}T${cell.time ?? '00:00'}Z`) - EXCEL_EPOCH) / DAY_MS;
  const { day, minute } = dateFormats(dateFormat);
  return { t: 'n', v: serial, z: cell.time ? minute : day };
}
