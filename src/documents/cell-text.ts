import type { Cell } from '../domain/reports/report';
import { formatDate } from '../domain/time/calendar';

const numbers = new Intl.NumberFormat('en-CA', { maximumFractionDigits: 2 });

export function isNumeric(cell: Cell | undefined): boolean {
  return typeof cell === 'number' || (typeof cell === 'object' && cell !== null && !('date' in cell));
}

/** A cell as a reader sees it. */
export function cellText(cell: Cell, dateFormat: string): string {
  if (cell === null) return '';
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return numbers.format(cell);
  if ('decimal' in cell) return cell.decimal.toFixed(2);
  if ('percent' in cell) return `${cell.percent.toFixed(1)}%`;
  const date = formatDate(cell.date, dateFormat);
  return cell.time ? `${date} ${cell.time}` : date;
}
