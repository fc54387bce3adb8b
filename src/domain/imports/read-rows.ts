import { fold } from '../core/matching';
import { settleDates } from './dates/settle-dates';
import type { Table } from './find-table';
import { ImportError, quoted, type Questions } from './import-error';
import type { ImportKind, Row } from './kind';
import type { Columns } from './match-headers';
import type { ImportOptions } from './options';
import type { ImportReport } from './report';
import { cleanCell } from './tables/clean-cell';
import { hasText, type SheetRow } from './tables/sheet';

export interface ReadFile extends Pick<ImportReport, 'columns' | 'ignoredColumns' | 'notes'> {
  fields: Set<string>;
  rows: Row[];
  table: Pick<Table, 'header' | 'rows'>;
}

function requireFields(kind: ImportKind, fields: Set<string>, { line, cells }: SheetRow): void {
  const missing = kind.needs.filter((group) => !group.some((field) => fields.has(field)));
  if (missing.length === 0) return;
  const wanted = missing.map((group) => group.join(' or ')).join(', nor for ');
  const seen = quoted(
    cells
      .filter(hasText)
      .slice(0, 50)
      .map((cell) => cell.trim().slice(0, 60)),
  );
  throw new ImportError(`No column was found for ${wanted}. The likeliest header, line ${line}, has ${seen}.`, 'map');
}

/** Turns a table's cells into each row's values by field. They are of no use if it has added to `questions`. */
export function readRows(
  kind: ImportKind,
  table: Table,
  { columns, undecided }: Columns,
  options: ImportOptions,
  thisYear: number,
  questions: Questions,
): ReadFile {
  const headers = table.header.cells.map((cell) => cell.trim());
  const constants = Object.entries(options.set ?? {});
  const fields = new Set([...columns.keys(), ...constants.map(([field]) => field)]);
  questions.during(() => requireFields(kind, new Set([...fields, ...undecided]), table.header));

  const meanings = Object.entries(options.values ?? {}).map(
    ([field, pairs]) => [field, new Map(Object.entries(pairs).map(([from, to]) => [fold(from), to]))] as const,
  );
  const rows = table.rows.map(({ line, cells }) => {
    const row: Row = { line, values: {}, problems: [] };
    for (const [field, column] of columns) row.values[field] = cleanCell(cells[column] ?? '');
    for (const [field, value] of constants) row.values[field] = cleanCell(value);
    for (const [field, meaning] of meanings) {
      const meant = meaning.get(fold(row.values[field] ?? ''));
      if (meant !== undefined) row.values[field] = cleanCell(meant);
    }
    // Every value after a stray separator sits under the wrong header.
    if (cells.slice(headers.length).some(hasText)) {
      row.problems.push({ message: 'The row has more values than the header. Quote any that holds a separator.' });
    }
    return row;
  });

  const headerOf = Object.fromEntries([...columns].map(([field, column]) => [field, headers[column] ?? '']));
  const dateColumns = Object.entries(kind.fields).flatMap(([field, { date }]) =>
    date ? [{ field, header: headerOf[field] ?? field, latestYear: thisYear - date.leastYearsAgo }] : [],
  );
  const system = options.dateSystem ?? table.workbook?.dateSystem;
  const used = new Set(columns.values());
  return {
    fields,
    rows,
    table,
    columns: headerOf,
    ignoredColumns: headers.filter((header, column) => header && !used.has(column)),
    notes: [
      ...table.notes,
      ...settleDates(rows, dateColumns, { order: options.dateOrder, system, year: options.year }, questions),
    ],
  };
}
