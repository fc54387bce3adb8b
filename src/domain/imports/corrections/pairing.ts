import { groupBy } from '../../core/group-by';
import { LIKENESSES, type Likeness } from './likeness';

export interface Candidate<Row> {
  record: Row;
  likeness: Likeness;
}

/** Thrown for a row that must wait until every row has claimed the record that it names exactly. */
export class Later extends Error {}

const rank = (likeness: Likeness): number => LIKENESSES.indexOf(likeness);
const EVERY_IMPORT = '';

/** Which record each row of one file stands for. Only a record that no row names exactly can be what a row corrects. */
export class Pairing {
  /** The line that has each record. */
  private readonly claimed = new Map<string, number>();
  private readonly repeated = new Set<string>();
  private readonly waiting = new Set<number>();
  private readonly suitors = new Map<string, { line: number; likeness: Likeness }[]>();
  private readonly doubted = new Set<string>();
  private origins: ReadonlyMap<string, string> | undefined;
  private readonly coverage = new Map<string, { repeated: number; missing: string[] }>();

  constructor(private readonly rowCount: number) {}

  isFree(id: string, line: number): boolean {
    return (this.claimed.get(id) ?? line) === line;
  }

  claim(id: string, line: number): void {
    this.claimed.set(id, line);
  }

  /** A row names exactly this record. */
  repeat(id: string, line: number): void {
    if (this.claimed.has(id)) return;
    this.repeated.add(id);
    this.claim(id, line);
  }

  /** A row is about these, so no other row corrects them. One may still name them exactly. */
  mention(records: readonly { id: string }[]): void {
    for (const { id } of records) this.repeated.add(id);
  }

  /** For a row that differs from these in its details. It waits, because a later row may match in those too. */
  reserve(records: readonly { id: string }[]): void {
    this.mention(records);
    if (!this.origins) throw new Later();
  }

  /** A row about this person could not be read, and any record of theirs may be that row's. */
  doubt(personId: string): void {
    this.doubted.add(personId);
  }

  /** Throws `Later` until `settle` has been called. */
  wait(line: number, candidates: readonly Candidate<{ id: string }>[] = []): void {
    if (this.origins) return;
    this.waiting.add(line);
    const certain = candidates.filter(({ likeness }) => likeness === 'certain');
    for (const { record, likeness } of certain.length > 0 ? certain : candidates) {
      const suitors = this.suitors.get(record.id) ?? [];
      suitors.push({ line, likeness });
      this.suitors.set(record.id, suitors);
    }
    throw new Later();
  }

  /** Every row has had its first turn. `origins` gives the import that added each record. */
  settle(origins: ReadonlyMap<string, string>): void {
    this.origins = origins;
    // A sure correction counts now as it will next time, so that importing the file again decides nothing new.
    const isRepeated = (id: string): boolean =>
      this.repeated.has(id) || Boolean(this.suitors.get(id)?.some(({ likeness }) => likeness === 'certain'));
    const records = [...origins].map(([id, importId]) => ({ id, importId }));
    for (const [importId, own] of [...groupBy(records, (each) => each.importId), [EVERY_IMPORT, records] as const])
      this.coverage.set(importId, {
        repeated: own.filter(({ id }) => isRepeated(id)).length,
        missing: own.flatMap(({ id }) => (this.claimed.has(id) || this.repeated.has(id) ? [] : id)),
      });
  }

  /** The records that this file leaves out of earlier files which it partly repeats. */
  missing(): string[] {
    return [...this.coverage].flatMap(([id, { missing }]) => (id && this.isPartlyRepeated(id) ? missing : []));
  }

  /** The record that the row most resembles, and whether it can be no other. */
  closest<Row extends { id: string; active?: boolean; personId?: string }>(
    line: number,
    candidates: readonly Candidate<Row>[],
  ): { record: Row; isSure: boolean } | undefined {
    const rivalsOf = (id: string): Likeness[] =>
      (this.suitors.get(id) ?? []).flatMap((suitor) => (suitor.line === line ? [] : suitor.likeness));
    const [best, next] = candidates
      .filter(({ record: { id }, likeness }) => {
        const origin = this.origins?.get(id);
        if (this.repeated.has(id)) return false;
        if (likeness !== 'certain' && rivalsOf(id).includes('certain')) return false;
        return likeness !== 'remote' || (origin && [origin, EVERY_IMPORT].some((each) => this.isPartlyRepeated(each)));
      })
      .toSorted((a, b) => rank(a.likeness) - rank(b.likeness));
    if (!best) return undefined;
    const { record, likeness } = best;
    const origin = this.origins?.get(record.id);
    const isClose = origin && (likeness === 'certain' || (likeness === 'likely' && this.isRevised(origin)));
    const rivals = rivalsOf(record.id).filter((rival) => likeness !== 'certain' || rival === 'certain');
    const isAlone = next?.likeness !== likeness && rivals.length === 0;
    const isSound = record.active !== false && !this.doubted.has(record.personId ?? '');
    return { record, isSure: Boolean(isClose) && isAlone && isSound };
  }

  /** The file repeats some of that import, and has a row to spare for each record that it does not. */
  private isRevised(importId: string): boolean {
    const { repeated = 0, missing = [] } = this.coverage.get(importId) ?? {};
    return repeated > 0 && missing.length <= this.waiting.size;
  }

  /** The file repeats some of that import, and drops no more records than it has rows. */
  private isPartlyRepeated(importId: string): boolean {
    const { repeated = 0, missing = [] } = this.coverage.get(importId) ?? {};
    return repeated > 0 && missing.length <= this.rowCount;
  }
}
