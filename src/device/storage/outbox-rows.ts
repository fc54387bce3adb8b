import type { ProblemJson } from '../../domain/core/problem';
import type { Stored } from '../../domain/core/record';
import type { WireRequest } from '../../domain/core/route';
import type { Sealed } from '../../domain/sync/seal';
import type { SealedRequest } from '../../domain/sync/sealed-request';

export interface Payload {
  /** The parsed input, for replay. */
  input: Record<string, unknown>;
  /** The same, ready to send. */
  request: WireRequest;
}

/** One saved action that the change feed has not yet confirmed. */
export interface Entry {
  /** Its place in the queue. Never reused, so order does not depend on the device's clock. */
  sequence: number;
  /** The Idempotency-Key. */
  id: string;
  command: string;
  version: number;
  enteredAt: string;
  /** Under the account's key. */
  payload: Sealed<Payload>;
  /** What is sent, locked or not. An entry from release 0.1.0 has none, and its payload is under the device key. */
  request?: SealedRequest;
  /** Earlier entries that wrote records which this one read or wrote. */
  dependsOn: number[];
  /** Keys of the records that it wrote. */
  wrote: string[];
  /** Keys of the records that it read, besides settings, places and lists. */
  read: string[];
  /** The confirmed revision of each record that it changed, so that a restored server can tell it is behind. */
  builtOn: string[];
  /** For a delete, when the record that its author saw was last written. */
  seenLineage?: string;
  /** The latest rename of a list entry that this device knew of. */
  namesAsOf?: string;
  /** The hash of the file that is its body. */
  file?: string;
  /** What it wrote, as its author saw them, under the account's key. They stand in if a replay fails. */
  shown: Sealed<{ kind: string; record: Stored }[]> | null;
  state: 'waiting' | 'delivered' | 'refused';
  /** Raised for each deliberate retry. An answer to an earlier attempt is ignored. */
  attempt: number;
  /** Sends that failed while the server was healthy. */
  failures: number;
  /** All that the sender is told of a refusal. */
  refusal?: Pick<ProblemJson, 'code' | 'title'>;
  /** The whole of it, from the next pull, under the account's key. */
  problem?: Sealed<ProblemJson>;
  /** In the queue when the server was restored, so it may need work that another device has yet to send again. */
  resent?: boolean;
}

export interface SealedFile {
  hash: string;
  type: string;
  sealed: Uint8Array;
}
