import type { z } from 'zod';
import type { Command } from '../core/command';
import type { RecordType } from '../core/record';
import type { Right } from '../core/rights';
import type { Write } from '../core/staged-store';
import type { Reader } from '../core/store';
import type { ListName } from '../lists/catalogue';
import type { Reference } from '../reference/reference';
import type { History } from './corrections/history';
import type { Review } from './corrections/review';
import type { Remark, ShownRow } from './report';
import type { BedMove } from './residents/bed-rings';

export interface FieldSpec {
  /** Common names for its column, the likeliest first. The field's own name always counts. */
  headers: readonly string[];
  /** Makes it a date field. A two-digit year is taken as the latest that is at least this many years back. */
  date?: { leastYearsAgo: number };
  /** What it can be: the entries of a pick list, or fixed words. */
  choices?: ListName | readonly string[];
}

/** A row's values are clean text, with ISO dates. Blank cells are absent. */
export interface Row<Field extends string = string> {
  line: number;
  values: Partial<Record<Field, string>>;
  problems: Remark[];
  /** Its dates as they were written, where they had a time. */
  timed?: Partial<Record<Field, string>>;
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

export interface ImportContext {
  reference: Reference;
  /** The fields that this file has. */
  fields: ReadonlySet<string>;
  /** For rows that name none. */
  facilityId: number | undefined;
  /** False in a trial with no real organisation, which has no places to match. */
  placesKnown: boolean;
  createPeople: boolean;
}

export interface Draft {
  shown: ShownRow;
  /** With any of these the row is rejected, and `save` is not called. */
  problems: Remark[];
  notes: Remark[];
  /** Throws a `Problem` to reject the row. What it wrote may be taken back, and it is then called again. */
  save(ledger: Ledger, review: Review): Promise<Saved>;
  /** The person whose record it is. */
  personId?: string;
  /** Set by `save`, for a resident who changes beds. */
  move?: BedMove;
  /** Why it is nothing to import, though nothing is wrong with it. Its problems then do not count. */
  skip?: string;
}

export interface Saved {
  outcome: 'created' | 'updated' | 'unchanged' | 'skipped';
  notes: Remark[];
}

/** What one kind of import knows. Files, headers, dates, transactions and the report are the same for all. */
export interface ImportKind<Field extends string = string> {
  /** Needed to import it, and to see what was read. */
  right: Right;
  fields: Record<Field, FieldSpec>;
  /** From each of these groups a file needs at least one field. */
  needs: readonly (readonly Field[])[];
  /** The record that a row stands for, and the date field by which its page lists it. */
  saves: { record: RecordType; listedBy?: string };
  /** The records that it reads besides settings, places and lists, which a dry run must copy. */
  reads: readonly RecordType[];
  /** The drafter gets every row once, in the file's order. */
  start(context: ImportContext, store: Reader, rows: readonly Row<Field>[]): Promise<{ draft(row: Row<Field>): Draft }>;
}
