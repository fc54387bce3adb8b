import Papa from 'papaparse';
import { groupBy } from '../../core/group-by';
import type { ReadFile } from '../reading/read-rows';
import type { ImportReport } from '../report';

/** The rejected rows as they were, with two more columns, so that the file can be corrected and imported. */
export function rejectedRows({ header, rows }: ReadFile['table'], { problems }: ImportReport): string {
  const lines = [...groupBy(problems, ({ row }) => row ?? 0)].map(([at, reasons]) => [
    reasons[0]?.line,
    reasons.map(({ field, message }) => (field ? `${field}: ${message}` : message)).join(' '),
    ...(rows[at]?.cells ?? []),
  ]);
  // The mark tells Excel that it is UTF-8. A lone dash or a negative number is no formula.
  return `\ufeff${Papa.unparse([['Line in file', 'Why rejected', ...header.cells], ...lines], { escapeFormulae: /^[=+@\t\r]|^-(?![\d.]*$)/ })}`;
}
