import { settleDates } from './dates/settle-dates';
import type { Table } from './find-table';
import { joinedDate } from './headers/date-parts';
import { unreadColumns } from './headers/unread-columns';
import { ImportError, quoted, type Questions } from './import-error';
import type { ImportKind, Row } from './kind';
import { lineListIn } from './line-lists/line-list';
import type { Columns } from './match-headers';
import type { ImportOptions } from './options';
import type { ImportReport, PlacedRemark } from './report';
import { cleanCell } from './tables/clean-cell';
import { hasText, type HeadedColumn, type SheetRow } from './tables/sheet';
import { valueReader, type OwnWords } from './value-reader';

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
  const isOpen = (field: string): boolean => 'symptoms' in kind.fields && map[field] !== '' && !(field in set);
  const readMark = readerOf('symptoms');
  const lineList = lineListIn(unused(), table.rows, isOpen, {
    own: ownWords.symptoms ?? new Set(),
    meant: (mark) => readMark(mark) ?? '',
  });
  for (const column of lineList.columns) used.add(column);

  const missing = Object.keys(kind.fields).filter(
    (field) => !fields.has(field) && !undecided.has(field) && !(field in map),
  );
  if (undecided.size === 0)
    for (const question of unreadColumns(kind.saves.record.kind, missing, unused(), table.rows))
      questions.ask(question);

  const readers = [...new Set([...fields, ...Object.keys(options.values ?? {})])].map((field) => {
    const [column, parts, constant] = [columns.get(field), dateParts.get(field), set[field]];
    const textIn = (cells: string[]): string | undefined =>
      parts ? joinedDate(cells, parts) : cleanCell(constant ?? cells[column ?? -1] ?? '');
    return { field, textIn, read: readerOf(field) };
  });
  const notes: PlacedRemark[] = [...table.notes, ...lineList.notes];
  const rows = table.rows.map(({ line, cells }) => {
    const row: Row = { line, values: {}, problems: [] };
    for (const { field, textIn, read } of readers) row.values[field] = read(textIn(cells));
    notes.push(...lineList.read(cells, row));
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
  if (lineList.symptomHeaders.length > 0) {
    fields.add('symptoms');
    headerOf.symptoms = [headerOf.symptoms ?? [], lineList.symptomHeaders].flat().join(', ');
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
