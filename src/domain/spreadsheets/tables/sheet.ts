import type { DateSystem } from '../options';

export interface SheetRow {
  /** Where it starts in the file, counting from 1. */
  line: number;
  cells: string[];
}

export interface HeadedColumn {
  header: string;
  /** Counting from 0. */
  column: number;
}

/** The rows that are not blank, of a CSV file or of one sheet in a workbook. */
export interface Sheet {
  rows: SheetRow[];
  /** Only a workbook knows these. */
  workbook?: { sheetName: string; dateSystem: DateSystem };
}

export const hasText = (cell: string): boolean => cell.trim() !== '';
