import type { z } from 'zod';
import { groupBy } from './group-by';
import { Hook, type Collector } from './hook';
import type { QueryContext } from './query';
import type { LabelField } from './relabel';
import type { Right } from './rights';
import { isPlainObject, type Route } from './route';
import type { CommandStore, Write } from './staged-store';
import type { Reader, Store } from './store';
import type { User } from './user';

/** Who did it and when. With the input, this is all that a handler's result may depend on besides the store. */
export interface Occasion {
  user: User;
  /** When the user did it, by their device's clock. */
  enteredAt: string;
  /** When the server got it; null on a tablet. */
  receivedAt: string | null;
  /** Its author has moved on and cannot react, so a duplicate is accepted and flagged instead of refused. */
  queued: boolean;
  /** It comes from a file or another system, which may own what people here cannot edit. */
  imported?: boolean;
  /** It is imported from a file, which may hold years of history. */
  fromFile?: boolean | undefined;
  /** `enteredAt` came from a clock that is wrong. The work is kept, and flagged. */
  clockSuspect?: boolean;
  /** The latest rename of a list entry that its author's device knew of. */
  namesAsOf?: string | undefined;
}

/** When it happened, unless the device's clock cannot say. */
export const trustedTime = ({ clockSuspect, receivedAt, enteredAt }: Occasion): string =>
  (clockSuspect && receivedAt) || enteredAt;

export interface CommandContext extends Occasion {
  store: CommandStore;
  /** Starting values that the input lacks. A tablet adds them to its entry, so that the server knows all that was seen. */
  noteSeen?: ((values: Record<string, unknown>) => void) | undefined;
}

export interface Command<Input extends z.ZodObject = z.ZodObject> {
  /** The same in the file tree, the outbox, the audit trail and the tests. */
  name: string;
  /** It starts at 1. Raise it when the input changes meaning, and keep accepting the older form. */
  version: number;
  /** What the user did, in their words. */
  summary: string;
  right: Right;
  route: Route;
  /** Needs the server's answer, so a tablet never queues it. */
  onlineOnly?: boolean;
  /** Its fields are one act, so giving way in a conflict gives up the whole of it. */
  indivisible?: boolean;
  /** Parsing must accept its own output: a tablet queues the parsed input. */
  input: Input;
  output: z.ZodType;
  /** Fields of the input that hold labels. The handler gets today's, however old the entry is. */
  labels?: readonly LabelField[];
  run(input: z.output<Input>, context: CommandContext): Promise<void>;
  /** What an API caller gets back, read through the caller's view once the command has run. */
  reply(input: z.output<Input>, context: QueryContext): Promise<unknown>;
}

export function defineCommand<Input extends z.ZodObject, Output extends z.ZodType>(
  command: Omit<Command<Input>, 'version' | 'output' | 'reply'> & {
    version?: number;
    output: Output;
    reply(input: z.output<Input>, context: QueryContext): Promise<z.output<Output>>;
  },
): Command<Input> {
  return { version: 1, ...command };
}

export interface Effects {
  writes: Write[];
  /** Keys of the records that the handler looked at. */
  reads: string[];
  /** From `noteSeen`. */
  seen?: Record<string, unknown>;
  namesAsOf?: string | undefined;
}

export interface Attempt {
  writes: readonly Write[];
  input: object;
  before: Reader;
  occasion: Occasion;
  catalogue: Collector;
}

/** Rules that hold whichever command wrote a record that is `checked`. Each refuses by throwing. */
export const writeRules = new Hook<(attempt: Attempt) => Promise<void>>();

/** The input as a tablet queues it. */
export function withSeen<Input extends Record<string, unknown>>(input: Input, { seen }: Effects): Input {
  return isPlainObject(input.from) ? { ...input, from: { ...seen, ...input.from } } : input;
}

export async function applyWrites(store: Store, writes: readonly Pick<Write, 'type' | 'after'>[]): Promise<void> {
  for (const [type, ofType] of groupBy(writes, (write) => write.type)) {
    await store.put(
      type,
      ofType.map((write) => write.after),
    );
  }
}
