import { Problem } from '../core/problem';
import type { Write } from '../core/staged-store';
import type { Draft, Ledger, Row, Saved } from './kind';
import type { ReadFile } from './read-rows';
import type { ImportReport, Remark } from './report';

/** Runs `work` on each item in order, sharing them out among transactions as it sees fit. */
export type InTransactions = <Item>(
  items: readonly Item[],
  work: (item: Item, ledger: Ledger) => Promise<void>,
) => Promise<void>;

export interface Result {
  line: number;
  shown: Draft['shown'];
  outcome: Saved['outcome'] | 'rejected';
  problems: Remark[];
  notes: Remark[];
}

export function reasons({ details, message }: Problem): Remark[] {
  return details.errors
    ? Object.entries(details.errors).map(([field, why]) => ({ field, message: why }))
    : [{ message }];
}

export function reportOf(
  file: Pick<ReadFile, 'columns' | 'ignoredColumns' | 'notes'>,
  results: Result[],
): ImportReport {
  const count = (outcome: Result['outcome']): number => results.filter((each) => each.outcome === outcome).length;
  const placed = (list: 'problems' | 'notes'): ImportReport['problems'] =>
    results.flatMap((result, row) => result[list].map((remark) => ({ line: result.line, row, ...remark })));
  return {
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    rejected: count('rejected'),
    skipped: count('skipped'),
    columns: file.columns,
    ignoredColumns: file.ignoredColumns,
    notes: [...file.notes, ...placed('notes')],
    problems: placed('problems'),
    rows: results.map(({ shown }) => shown),
    outcomes: results.map(({ line, outcome }) => ({ line, outcome })),
  };
}

function noting(ledger: Ledger, writes: Write[]): Ledger {
  return {
    ...ledger,
    async perform(command, input) {
      const written = await ledger.perform(command, input);
      writes.push(...written);
      return written;
    },
  };
}

/** Saves every good row, and says why each of the others was rejected. */
export async function saveRows(
  file: ReadFile,
  drafter: { draft(row: Row): Draft },
  inTransactions: InTransactions,
  onSaved?: (result: Result, writes: readonly Write[]) => void,
): Promise<ImportReport> {
  const results: Result[] = [];
  const waiting: { draft: Draft; result: Result }[] = [];
  const said = new Set<string>();
  const skipNote = (message: string): Remark[] => (said.size < said.add(message).size ? [{ message }] : []);

  async function save(draft: Draft, result: Result, ledger: Ledger): Promise<void> {
    try {
      const writes: Write[] = [];
      const { outcome, notes } = await ledger.wholly(() => draft.save(noting(ledger, writes)));
      Object.assign(result, { outcome, problems: [], notes: [...draft.notes, ...notes] });
      onSaved?.(result, writes);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      result.problems = reasons(error);
      if (error.code === 'bed-occupied') waiting.push({ draft, result });
    }
  }

  await inTransactions(file.rows, async (row, ledger) => {
    const draft = drafter.draft(row);
    // A date that could not be read is not also missing.
    const others = draft.problems.filter(({ field }) => !field || row.problems.every((each) => each.field !== field));
    const problems = [...row.problems, ...others];
    const result: Result = { line: row.line, shown: draft.shown, outcome: 'rejected', problems, notes: [] };
    results.push(result);
    if (draft.skip && row.problems.length === 0)
      Object.assign(result, { outcome: 'skipped', problems: [], notes: [...draft.notes, ...skipNote(draft.skip)] });
    else if (problems.length === 0) await save(draft, result, ledger);
  });

  // A later row may have freed the bed. Without these passes a second import would still find something to change.
  let waitingBefore = Infinity;
  while (waiting.length > 0 && waiting.length < waitingBefore) {
    waitingBefore = waiting.length;
    await inTransactions(waiting.splice(0), ({ draft, result }, ledger) => save(draft, result, ledger));
  }
  return reportOf(file, results);
}
