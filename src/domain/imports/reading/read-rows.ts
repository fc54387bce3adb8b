import { settleDates } from '../../spreadsheets/dates/settle-dates';
import { joinedDate } from '../../spreadsheets/headers/date-parts';
import { checkUnreadColumns } from '../../spreadsheets/headers/unread-columns';
import { ImportError, quoted, type Questions } from '../../spreadsheets/import-error';
import type { ImportOptions } from '../../spreadsheets/options';
import type { PlacedRemark, Row } from '../../spreadsheets/row';
import { cleanCell } from '../../spreadsheets/tables/clean-cell';
import { hasText, type HeadedColumn, type SheetRow } from '../../spreadsheets/tables/sheet';
import type { ImportKind, OwnWords } from '../kind';
import type { ImportReport } from '../report';
import type { Table } from './find-table';
import type { Columns } from './match-headers';
import { valueReader } from './value-reader';

export interface ReadFile extends Pick<ImportReport, 'columns' | 'ignoredColumns' | 'notes'> {
  fields: Set<string>;
  rows: Row[];
  table: Pick<Table, 'header' | 'rows'>;
}

function requireFields(kind: ImportKind, fields: Set<string>, { line, cells }: SheetRow): void {
  const missing = kind.needs.filter((group) => !group.some((field) => fields.has(field)));
  if (missing.length === 0) return;
  const wanted = missing.map((group) => group.join(' or ')).join(', nor for ');
  const headers = cells.filter(hasText).slice(0, 50);
  const seen = quoted(headers.map((cell) => cell.trim().slice(0, 60)));
  throw new ImportError(`No column was found for ${wanted}. The likeliest header, line ${line}, has ${seen}.`, 'map');
}

/** Turns a table's cells into each row's values by field. They are of no use if it has added to `questions`. */
export function readRows(
  kind: ImportKind,
  table: Table,
  { columns, dateParts, undecided }: Columns,
  options: ImportOptions,
  { thisYear, ownWords = {} }: { thisYear: number; ownWords?: OwnWords },
  questions: Questions,
): ReadFile {
  const headers = table.header.cells.map((cell) => cell.trim());
  const { map = {}, set = {} } = options;
  const fields = new Set([...columns.keys(), ...dateParts.keys(), ...Object.keys(set)]);
  questions.during(() => requireFields(kind, new Set([...fields, ...undecided]), table.header));

  const used = new Set([...columns.values(), ...[...dateParts.values()].flat()]);
  const unused = (): HeadedColumn[] =>
    headers.flatMap((header, column) => (header && !used.has(column) ? [{ header, column }] : []));
  const readerOf = (field: string): ((text?: string) => string | undefined) =>
    valueReader(kind, field, options, ownWords);
  const spreadField = kind.spread?.field ?? '';
  const readMark = readerOf(spreadField);
  const spread = kind.spread?.among(unused(), table.rows, {
    isOpen: (field) => map[field] !== '' && !(field in set),
    ownWords: ownWords[spreadField] ?? new Set(),
    meant: (mark) => readMark(mark) ?? '',
  });
  for (const column of spread?.columns ?? []) used.add(column);

  for (const [field, { tellingWords }] of Object.entries(kind.fields))
    if (tellingWords && undecided.size === 0 && !fields.has(field) && !(field in map))
      questions.during(() => checkUnreadColumns(field, tellingWords, unused(), table.rows));

  const readers = [...new Set([...fields, ...Object.keys(options.values ?? {})])].map((field) => {
    const [column, parts, constant] = [columns.get(field), dateParts.get(field), set[field]];
    const textIn = (cells: string[]): string | undefined =>
      parts ? joinedDate(cells, parts) : cleanCell(constant ?? cells[column ?? -1] ?? '');
    return { field, textIn, read: readerOf(field) };
  });
  const notes: PlacedRemark[] = [...table.notes, ...(spread?.notes ?? [])];
  const rows = table.rows.map(({ line, cells }) => {
    const row: Row = { line, values: {}, problems: [] };
    for (const { field, textIn, read } of readers) row.values[field] = read(textIn(cells));
    if (spread) notes.push(...spread.read(cells, row));
    // Every value after a stray separator sits under the wrong header.
    if (cells.slice(headers.length).some(hasText)) {
      row.problems.push({ message: 'The row has more values than the header. Quote any that holds a separator.' });
    }
    return row;
  });

  const headerOf = Object.fromEntries([
    ...[...columns].map(([field, column]) => [field, headers[column] ?? ''] as const),
    ...[...dateParts].map(([field, parts]) => [field, parts.map((column) => headers[column]).join(', ')] as const),
  ]);
  if (spread && spread.headers.length > 0) {
    fields.add(spreadField);
    headerOf[spreadField] = [headerOf[spreadField] ?? [], spread.headers].flat().join(', ');
  }
  const dateColumns = Object.entries(kind.fields).flatMap(([field, { date }]) =>
    date ? [{ field, header: headerOf[field] ?? field, latestYear: thisYear - date.leastYearsAgo }] : [],
  );
  const system = options.dateSystem ?? table.workbook?.dateSystem;
  return {
    fields,
    rows,
    table,
    columns: headerOf,
    ignoredColumns: unused().map(({ header }) => header),
    notes: [
      ...notes,
      ...settleDates(rows, dateColumns, { order: options.dateOrder, system, year: options.year }, questions),
    ],
  };
}
