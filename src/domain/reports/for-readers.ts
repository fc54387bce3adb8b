import type { Table } from './report';

/** A notice says what is amiss, and its last sentence what to do. A file's reader cannot do it, and gets the rest. */
export const withoutAdvice = (notice: string): string => notice.replace(/(?<=\.) [^.]+\.$/, '');

/** Gives a table the sentence that a PDF prints in its place when it has nothing in it. */
export function orSay(table: Table, sentence: string, isEmpty = table.rows.length === 0): Table {
  return isEmpty ? { ...table, saidInstead: sentence } : table;
}
