import type { Command } from './command';
import type { Contribution } from './hook';
import type { Query } from './query';
import type { RecordType } from './record';
import type { Right } from './rights';

/** How a queued command reads on the Sync page. `wordsFor` makes one. */
export interface CommandWords {
  wordsOf: string;
  describe(input: unknown, context: never): unknown;
}

/** A command, a query, the words of some commands, or an analysis with its two queries. */
export type Handler = Command | Query | readonly CommandWords[] | { page: Query; workbook: Query };

/** A kind of spreadsheet that an area can import. What reads it is loaded by the server alone. */
export interface ImportOffer {
  name: string;
  label: string;
  /** The Import page and the command line list the kinds by this. */
  position: number;
  /** Needed to import it, and to see what was read. */
  right: Right;
  /** Where its records are listed. `filters` lifts each of that page's usual filters that would hide one. */
  page: { label: string; path: string; right: Right; filters?: object };
  /** For the preview: the fields whose names do not read well, and the labels of stored codes. */
  fieldLabels?: Record<string, string>;
  codeLabels?: Record<string, Record<string, string>>;
  /** A module that exports its `ImportKind`. */
  load(): Promise<{ importKind: object }>;
}
type Contributions = () => Promise<{ contributions: readonly Contribution[] }>;

/** All that the rest of the product knows of an area. Only its records load at start. */
export interface Area {
  records?: readonly RecordType[];
  /** How the names of its commands and queries begin, so that one is found without loading the other areas. */
  nouns?: readonly string[];
  /** A module that exports them all. */
  handlers?: () => Promise<Record<string, Handler>>;
  imports?: readonly ImportOffer[];
  /** What it does when an area below it changes, and the rules that it adds. */
  contributions?: Contributions;
  /** What it adds to the timeline, the round, the committee's report and other answers. */
  views?: Contributions;
  /** Its pick lists, with their defaults, codes and readers. */
  lists?: Contributions;
}

export const defineArea = (area: Area): Area => area;
