import type { RecordType } from '../core/record';
import type { Write } from '../core/staged-store';
import type { Reader } from '../core/store';
import type { ListName } from '../lists/define-list';
import type { Reference } from '../reference/reference';
import type { PlacedRemark, Remark, Row } from '../spreadsheets/row';
import type { HeadedColumn, SheetRow } from '../spreadsheets/tables/sheet';
import type { Ledger, Saved } from './corrections/ledger';
import type { Difference, Review } from './corrections/review';
import type { ShownRow } from './report';

export interface FieldSpec {
  /** Common names for its column, the likeliest first, with semicolons between them. Its own name always counts. */
  headers?: string;
  /** The same in French. Small words such as "de" do not count. */
  french?: string;
  /** Makes it a date field. A two-digit year is taken as the latest that is at least this many years back. */
  date?: { leastYearsAgo: number };
  /** For a date whose absence changes a count: words that give away a column of it, which is then asked about. */
  tellingWords?: RegExp;
  /** What it can be: the entries of a pick list, or fixed words. */
  choices?: ListName | readonly string[];
  /** The pick list that its values come from, where it has no `choices` because any other text will do. */
  list?: ListName;
  /** Gives the English for a French value, and any other text as it is. */
  inEnglish?: (text: string) => string;
}

/** By field, the `wordsOf` each name on the home's own list. */
export type OwnWords = Record<string, ReadonlySet<string>>;

/** What a file spreads over several columns, as a line list does its symptoms. */
export interface Spread {
  field: string;
  isHeader(header: string): boolean;
  among(unused: readonly HeadedColumn[], rows: readonly SheetRow[], choices: SpreadChoices): SpreadColumns;
}

export interface SpreadChoices {
  /** False for a field that the user has settled. */
  isOpen: (field: string) => boolean;
  ownWords: ReadonlySet<string>;
  /** Applies the user's own word on a mark. */
  meant: (mark: string) => string;
}

export interface SpreadColumns {
  /** All that it reads. */
  columns: number[];
  /** Of those that give the field. */
  headers: string[];
  /** About the whole file. */
  notes: PlacedRemark[];
  /** Adds to the row's values, before its dates are settled. */
  read(cells: readonly string[], row: Row): PlacedRemark[];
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

/** A move from one bed to another. */
export interface BedMove {
  from: number;
  to: number;
  /** Frees `from`. It resolves to the work that removes the trace of that, once the move has been saved. */
  stepAside(ledger: Ledger): Promise<() => Promise<unknown>>;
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

/** By stored field: the text, or the texts, that a value reads as. */
export type ValueWords = Record<string, ((value: never, row: ShownRow) => unknown) | undefined>;

/** How to tell the user what a row changes, beyond places and fields that are stored as the file has them. */
export interface ChangeWords {
  /** The other stored fields that a row sets, each with the name that it is shown under. */
  names?: Record<string, string>;
  values?(reference: Reference, store: Reader): ValueWords | Promise<ValueWords>;
  /** What a write to another kind of record changed. */
  elsewhere?(write: Write): Difference[];
}

/** What one kind of import knows. Files, headers, dates, transactions and the report are the same for all. */
export interface ImportKind<Field extends string = string> {
  fields: Record<Field, FieldSpec>;
  /** From each of these groups a file needs at least one field. */
  needs: readonly (readonly Field[])[];
  spread?: Spread;
  /** The record that a row stands for, and the date field by which its page lists it. */
  saves: {
    record: RecordType;
    listedBy?: string;
    /** For what is stored inside another record: finds its writes among that record's. */
    writesAmong?: (writes: readonly Write[]) => Write[];
  };
  /**
   * What a dry run must copy, besides settings, places and lists. A change to one of a person's records can reach the
   * others, so a kind with any `shared` gets those of every kind.
   */
  reads: { own?: readonly RecordType[]; shared?: readonly RecordType[] };
  /** A row that names no person is called by the first of these fields that it shows. By default, `patientId`. */
  calledBy?: readonly string[];
  /** For a record that is about no person: its name among what an undo kept. */
  nameOf?(id: string, store: Reader): Promise<string | undefined>;
  changes?: ChangeWords;
  /** The drafter gets every row once, in the file's order. */
  start(context: ImportContext, store: Reader, rows: readonly Row<Field>[]): Promise<{ draft(row: Row<Field>): Draft }>;
}

/** The writes to the records that a kind's rows stand for. */
export function ownWrites({ saves }: ImportKind, writes: readonly Write[]): Write[] {
  return saves.writesAmong?.(writes) ?? writes.filter(({ type }) => type.kind === saves.record.kind);
}
