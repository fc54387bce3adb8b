import type { Command } from './command';
import type { Contribution } from './hook';
import type { Query } from './query';
import type { RecordType } from './record';

/** How a queued command reads on the Sync page. `wordsFor` makes one. */
export interface CommandWords {
  wordsOf: string;
  describe(input: unknown, context: never): Promise<unknown>;
}

/** A command, a query, the words of some commands, or an analysis with its two queries. */
export type Handler = Command | Query | readonly CommandWords[] | { page: Query; workbook: Query };

/** All that the rest of the product knows of an area. Only its records load at start. */
export interface Area {
  records?: readonly RecordType[];
  /** How the names of its commands and queries begin, so that one is found without loading the other areas. */
  nouns?: readonly string[];
  /** A module that exports them all. */
  handlers?: () => Promise<Record<string, Handler>>;
  /** What it adds to the hooks of the areas below it. */
  contributions?: () => Promise<{ contributions: readonly Contribution[] }>;
}

export const defineArea = (area: Area): Area => area;
