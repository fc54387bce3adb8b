import type { Block } from '../text/rich-text';
import type { ChartPlan } from './chart';

/** A report as plain data: a query's answer is described once, then written as a workbook or a PDF. */

export type Cell =
  | string
  | number
  | null
  /** A calendar date, `YYYY-MM-DD`, with the facility's wall-clock time, `HH:mm`, if it has one. */
  | { date: string; time?: string }
  /** 87.5 is 87.5%. */
  | { percent: number }
  /** Shown to two decimals. */
  | { decimal: number };

export const dateCell = (date: string | null): Cell => (date === null ? null : { date });
export const yesNoCell = (value: boolean): string => (value ? 'Yes' : 'No');

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
  /** A last row, set apart. */
  totals?: Cell[];
  /** It has nothing in it, so a PDF prints this sentence in its place. A workbook keeps its header. */
  saidInstead?: string;
  /** In a PDF, these follow it. */
  charts?: ChartPlan[];
}

export const stacked = (...lines: (string | null | undefined | false)[]): string => lines.filter(Boolean).join('\n');

/** A title with its cell, or false for a column that is left out. */
export type ReportColumn<Row> = false | [title: string, cell: (row: Row) => Cell | undefined];

export function tableOf<Row>(title: string, columns: ReportColumn<Row>[], rows: readonly Row[], totals?: Row): Table {
  const shown = columns.filter((column) => column !== false);
  const cells = (row: Row): Cell[] => shown.map(([, cell]) => cell(row) ?? null);
  return {
    title,
    columns: shown.map(([name]) => name),
    rows: rows.map(cells),
    ...(totals && { totals: cells(totals) }),
  };
}

/** Where and when a report is about, in the few words that name its file and its first sheet. */
export interface Covers {
  /** Its name, or how many there are. */
  facility: string;
  unit?: string;
  period: string;
  /** The period again, in at most 12 characters. */
  months: string;
}

export const MOST_TABLES_ON_A_PAGE = 14;

export interface Report {
  title: string;
  /** What its file's name starts with, if not the title. */
  filedAs?: string;
  /** What its first sheet's name starts with, if not the title. */
  shortTitle?: string;
  covers?: Covers;
  /** Lines under the title: the organisation, the filters, when it was made. */
  details: string[];
  dateFormat: string;
  landscape?: boolean;
  /** A PDF lists the rows of at most `MOST_TABLES_ON_A_PAGE` tables on one page, and names what has no room. */
  onePage?: boolean;
  /** In a workbook, the first sheet too takes its table's title. Otherwise it says what the report covers. */
  namedSheets?: boolean;
  charts: ChartPlan[];
  tables: Table[];
  /** In a PDF, it follows the tables. */
  prose?: Block[];
  /** How the numbers are defined. */
  notes: string[];
}

/** Makes a report's file. A password protects a workbook. */
export type BuildReport = (options: {
  signal: AbortSignal;
  password?: string;
  onProgress: (done: number) => void;
}) => Promise<File>;
