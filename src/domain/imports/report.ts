import type { PlacedRemark } from '../spreadsheets/row';
import type { ImportCounts, ImportPreview, RowQuestion } from './import-calls';

/** A row as it was read, under the API's field names. */
export type ShownRow = Record<string, string | number | boolean | null>;

/** Skipped rows are not of this kind, such as people who were not ill, or gave way to what is here. */
export interface ImportReport extends Required<ImportCounts> {
  /** The header that each field was read from. */
  columns: Record<string, string>;
  ignoredColumns: string[];
  /** Whatever was assumed or left out. A note rejects nothing. */
  notes: PlacedRemark[];
  /** Why rows were rejected. */
  problems: PlacedRemark[];
  /** What rows were asked, answered or not. */
  questions: RowQuestion[];
  rows: ShownRow[];
  /** What became of each of `rows`. */
  outcomes: ImportPreview['outcomes'];
}

export function shownRow(row: Record<string, ShownRow[string] | undefined>): ShownRow {
  return Object.fromEntries(Object.entries(row).map(([field, value]) => [field, value ?? null]));
}
