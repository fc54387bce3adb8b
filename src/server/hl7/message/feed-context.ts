import type { Ledger, Saved } from '../../../domain/imports/corrections/ledger';
import type { ShownRow } from '../../../domain/imports/report';
import type { Reference } from '../../../domain/reference/reference';
import type { Sql } from '../../database/tables';
import type { Stage } from '../../imports/ledger';

export interface FeedContext {
  reference: Reference;
  /** The one that the message names, or else the one that the feed is for. */
  facilityId: number | undefined;
  zone: string;
}

/** What a reviewer has settled. */
export interface Review {
  personId?: string | undefined;
  withoutBed?: boolean;
  /** They have read why it was in doubt, and want it applied. */
  confirmed?: boolean;
}

export interface Outcome extends Saved {
  /** Why this row was stored for a person to read, while the rest of its message was applied. */
  waits?: string;
  /** The rule by which this row changes nothing. It is listed for people to see. */
  setAside?: string;
}

export const setAside = (why: string): Outcome => ({ outcome: 'skipped', notes: [{ message: why }], setAside: why });

/** One person's event, or one person's results of one order. */
export interface Part {
  /** One for each person or result. */
  rows: ShownRow[];
  /** Performs the same commands as `apply` does without a review, and writes nothing else. */
  rehearse?: (stage: Stage) => Promise<unknown>;
  /** Resolves to an outcome for each row. Throws a `Problem` to leave the whole message for review. */
  apply(ledger: Ledger, review: Review, sql: Sql): Promise<Outcome[]>;
}
