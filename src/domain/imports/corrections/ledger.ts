import type { z } from 'zod';
import type { Command } from '../../core/command';
import type { Identified, RecordType, Stored } from '../../core/record';
import type { Write } from '../../core/staged-store';
import type { Reader } from '../../core/store';
import type { Remark } from '../../spreadsheets/row';

/** The part of a record that is not an import's. */
export interface Handiwork<Fields extends Identified = Identified> {
  /** The record as a person or a feed last left it. */
  left: Stored<Fields>;
  /** An import had written it before that, so even a blank may be someone's decision. */
  isEdit: boolean;
}

/** What earlier imports wrote. */
export interface History {
  /** Undefined for a record that only imports have written. */
  handiwork<Fields extends Identified>(
    type: RecordType<Fields>,
    record: Fields,
  ): Promise<Handiwork<Fields> | undefined>;
  /** The import that added each record of this kind, by the record's id. */
  origins(type: RecordType): Promise<Map<string, string>>;
}

/** One transaction's view of the records, and its way to change them. */
export interface Ledger {
  store: Reader;
  history: History;
  now: string;
  /** Throws a `Problem`, having written nothing, when the command refuses. */
  perform<Input extends z.ZodObject>(command: Command<Input>, input: z.input<Input>): Promise<Write[]>;
  /** Keeps all that the work writes or, if it throws, none. */
  wholly<Result>(work: () => Promise<Result>): Promise<Result>;
}

export interface Saved {
  outcome: 'created' | 'updated' | 'unchanged' | 'skipped';
  notes: Remark[];
}

export const CREATED: Saved = { outcome: 'created', notes: [] };
