import type { Problem } from '../../core/problem';
import type { Remark, Row } from '../../spreadsheets/row';
import type { Ledger, Saved } from '../corrections/ledger';
import type { RowQuestion } from '../import-calls';
import type { Draft } from '../kind';
import type { ReadFile } from '../reading/read-rows';
import type { ImportReport } from '../report';
import { ringsAmong } from './bed-rings';
import type { RowSaver, Turn } from './row-saver';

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
  questions?: RowQuestion[];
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
    held: results.filter(({ questions }) => questions?.some(({ answer }) => !answer)).length,
    skipped: count('skipped'),
    columns: file.columns,
    ignoredColumns: file.ignoredColumns,
    notes: [...file.notes, ...placed('notes')],
    problems: placed('problems'),
    questions: results.flatMap(({ questions = [] }) => questions),
    rows: results.map(({ shown }) => shown),
    outcomes: results.map(({ line, outcome }) => ({ line, outcome })),
  };
}

/** Saves every good row, and says why each of the others was rejected. */
export async function saveRows(
  file: ReadFile,
  drafter: { draft(row: Row): Draft },
  inTransactions: InTransactions,
  saver: RowSaver,
): Promise<ImportReport> {
  const results: Result[] = [];
  const waiting: Record<'pairing' | 'bed', Turn[]> = { pairing: [], bed: [] };
  const said = new Set<string>();
  const skipNote = (message: string): Remark[] => (said.size < said.add(message).size ? [{ message }] : []);

  async function save(turn: Turn, ledger: Ledger): Promise<void> {
    const waitsFor = await saver.save(turn, ledger);
    if (waitsFor) waiting[waitsFor].push(turn);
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
    else if (problems.length === 0) await save({ draft, result }, ledger);
    else saver.doubt(draft);
  });

  await inTransactions(waiting.pairing.splice(0), async (turn, ledger) => {
    await saver.settlePairing(ledger);
    await save(turn, ledger);
  });

  // A later row may have freed the bed. Without these passes a second import would still find something to change.
  let waitingBefore = Infinity;
  while (waiting.bed.length > 0 && waiting.bed.length < waitingBefore) {
    waitingBefore = waiting.bed.length;
    await inTransactions(waiting.bed.splice(0), save);
  }
  await inTransactions(
    ringsAmong(waiting.bed, ({ draft }) => draft.move),
    (ring, ledger) => saver.saveRing(ring, ledger),
  );
  return reportOf(file, results);
}
