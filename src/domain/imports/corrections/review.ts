import type { Identified, RecordType, Stored } from '../../core/record';
import { Labels } from '../../core/relabel';
import type { Remark } from '../../spreadsheets/row';
import type { Answer, Answers, Topic } from './answers';
import type { Ledger, Saved } from './ledger';
import type { Likeness } from './likeness';
import type { Candidate, Pairing } from './pairing';

/** As stored: `before` is what is here, and `after` is the file's. */
export interface Difference {
  field: string;
  before: unknown;
  after: unknown;
}

interface Asked {
  topic: Topic;
  fields: Difference[];
  /** Who last changed the record. */
  by: string;
  answer: Answer | undefined;
}

/** Thrown to take back a row that waits for an answer. */
export class Held extends Error {}

const asText = (value: unknown): string =>
  JSON.stringify(Array.isArray(value) ? value.map(asText).toSorted() : (value ?? null));

/** The order of a list says nothing. */
const isSame = (a: unknown, b: unknown): boolean => asText(a) === asText(b);
const isBlank = (value: unknown): boolean => isSame(value, null) || isSame(value, []);

/** What a file leaves blank is undefined, and is no difference. */
function differing(record: object, wanted: object): Difference[] {
  return Object.entries(wanted)
    .map(([field, after]: [string, unknown]) => ({ field, before: Reflect.get(record, field) as unknown, after }))
    .filter(({ before, after }) => after !== undefined && !isSame(before, after));
}

/** One that stands, then one that differs least, then one that says least beyond the row: a fuller row may need that. */
function nearest<Row extends { active?: boolean }>(records: readonly Row[], wanted: object): Row | undefined {
  const unsaid = Object.keys(wanted).filter((field) => Reflect.get(wanted, field) === undefined);
  const [best] = records
    .map((record) => ({
      record,
      deleted: Number(record.active === false),
      apart: differing(record, wanted).length,
      beyond: unsaid.filter((field) => !isBlank(Reflect.get(record, field))).length,
    }))
    .toSorted((a, b) => a.deleted - b.deleted || a.apart - b.apart || a.beyond - b.beyond);
  return best?.record;
}

/** Decides, for one row, which record it is and which of its values may be saved. What it cannot decide, it asks. */
export class Review {
  readonly asked: Asked[] = [];
  /** Why values of the row are left out. With any of these it is not "unchanged". */
  readonly leftOut: Remark[] = [];

  constructor(
    private readonly line: number,
    private readonly ledger: Ledger,
    private readonly answers: Answers,
    private readonly pairing: Pairing,
  ) {}

  get isHeld(): boolean {
    return this.asked.some(({ answer }) => !answer);
  }

  leaveOut(remark: Remark): void {
    this.leftOut.push(remark);
  }

  /** No other row has it. */
  isFree(id: string): boolean {
    return this.pairing.isFree(id, this.line);
  }

  /** For a record that several rows may name, such as a person. */
  repeats(id: string): void {
    this.pairing.repeat(id, this.line);
  }

  /** For records that the row gives way to. */
  mentions(records: readonly { id: string }[]): void {
    this.pairing.mention(records);
  }

  /** Puts the row off, if other rows have yet to claim their records. */
  awaitExactMatches(): void {
    this.pairing.wait(this.line);
  }

  /** After `awaitExactMatches`: the ids of the records that this file drops from earlier versions of it. */
  missing(): string[] {
    return this.pairing.missing();
  }

  /**
   * The record that the row stands for: one that it names exactly, or else one whose identifying values it corrects.
   * A deleted one still counts, so that an old file does not bring it back.
   */
  match<Row extends Stored & { id: string; active?: boolean }>(
    records: readonly Row[],
    wanted: object,
    likenessOf: (record: Row) => Likeness | 'exact' | undefined,
  ): Row | undefined {
    const { pairing, line } = this;
    const free = records
      .filter(({ id }) => this.isFree(id))
      .map((record) => ({ record, likeness: likenessOf(record) }));
    const named = free.flatMap(({ record, likeness }) => (likeness === 'exact' ? record : []));
    const exact = nearest(named, wanted);
    if (exact) {
      if (differing(exact, wanted).length > 0) pairing.reserve(named);
      this.repeats(exact.id);
      return exact;
    }
    const candidates = free.flatMap(({ record, likeness }): Candidate<Row>[] =>
      likeness && likeness !== 'exact' && (record.active !== false || likeness === 'certain')
        ? [{ record, likeness }]
        : [],
    );
    if (candidates.length === 0) return undefined;
    pairing.wait(line, candidates);

    const closest = pairing.closest(line, candidates);
    if (!closest) return undefined;
    const { record, isSure } = closest;
    const { answer, isOwn } = this.answers.to('similar', line);
    if (!isSure || isOwn) {
      this.asked.push({ topic: 'similar', fields: differing(record, wanted), by: record.updatedBy, answer });
      if (!answer) throw new Held();
      if (answer === 'newRecord') return undefined;
    }
    pairing.claim(record.id, line);
    return record;
  }

  /**
   * The values of `wanted` that differ from the record and may replace it. One that would replace a person's work needs
   * an answer. `wanted` has the record's own field names, and `names` gives the file's where they differ.
   */
  async allowed<Fields extends Identified, Wanted extends object>(
    type: RecordType<Fields>,
    record: Stored<Fields>,
    wanted: Wanted,
    names: Partial<Record<string, string>> = {},
  ): Promise<Partial<Wanted>> {
    if (differing(record, wanted).length === 0) return {};
    // A command stores a list entry under today's spelling.
    const site = { siteId: Reflect.get(record, 'siteId') as unknown };
    const changes = differing(record, await new Labels(this.ledger.store).inInput(type.labels, { ...site, ...wanted }));
    const { left, isEdit } = (await this.ledger.history.handiwork(type, record)) ?? {};
    const disputed = changes.filter(
      ({ field, before }) => left && isSame(Reflect.get(left, field), before) && (isEdit || !isBlank(before)),
    );
    const named = disputed.map((change) => ({ ...change, field: names[change.field] ?? change.field }));
    const isTaken = left && disputed.length > 0 && this.dispute(named, left.updatedBy) === 'takeFile';
    const allowed = changes.filter((change) => isTaken || !disputed.includes(change));
    return Object.fromEntries(allowed.map(({ field, after }) => [field, after])) as Partial<Wanted>;
  }

  /** Saves what is `allowed`. */
  async correct<Fields extends { id: string; active?: boolean }, Wanted extends object>(
    type: RecordType<Fields>,
    record: Stored<Fields>,
    wanted: Wanted,
    update: (changes: Partial<Wanted> & { id: string }) => Promise<unknown>,
  ): Promise<Saved> {
    if (record.active === false) return { outcome: 'skipped', notes: [DELETED] };
    const changes = await this.allowed(type, record, wanted);
    if (Object.keys(changes).length === 0) return { outcome: 'unchanged', notes: [] };
    await update({ ...changes, id: record.id });
    return { outcome: 'updated', notes: [] };
  }

  /** A row that touches several records is still one question. */
  private dispute(fields: Difference[], by: string): Answer | undefined {
    const { answer } = this.answers.to('edited', this.line);
    const earlier = this.asked.find(({ topic }) => topic === 'edited');
    if (earlier) earlier.fields.push(...fields);
    else this.asked.push({ topic: 'edited', fields, by, answer });
    return answer;
  }
}

export const DELETED: Remark = { message: 'It has been deleted here, and stays so.' };
