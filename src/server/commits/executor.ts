import type { z } from 'zod';
// A command may fire any area's hook, and the server, unlike a tablet, cannot load it and try again.
import '../../domain/all-handlers';
import { recordTypes } from '../../domain/catalogue';
import { applyWrites, type Command, type Occasion } from '../../domain/core/command';
import { parseInput } from '../../domain/core/parse-input';
import { Problem, type ProblemJson } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import { requireRight } from '../../domain/core/rights';
import type { Write } from '../../domain/core/staged-store';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { changedSince } from '../../domain/edits/merge-edit';
import { runChecked } from '../../domain/run';
import { audit } from '../database/audit';
import { linkFiles } from '../database/files';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { appendCommit } from './feed';
import { namingColleague } from './name-colleague';
import { findReceipt, findRefusal, saveReceipt, saveRefusal, type Entry } from './receipts';

export interface ServerOccasion extends Occasion {
  receivedAt: string;
  /** The revision of each record, by key, that a tablet's user changed. */
  builtOn?: ReadonlyMap<string, number>;
  /** The history of the record that a tablet's user deleted, as they saw it. */
  seenLineage?: string;
}

/** For work that is entered as it arrives, and was never queued. */
export function occasionAt(user: User, now: string): ServerOccasion {
  return { user, enteredAt: now, receivedAt: now, queued: false };
}

/** After a restore, a change can arrive before the lost one that it followed, which would then undo it. */
async function requireCaughtUp(store: Reader, { builtOn = new Map(), user }: ServerOccasion): Promise<void> {
  for (const [key, revision] of builtOn) {
    const [kind = '', id = ''] = key.split('/');
    const type = recordTypes.get(kind);
    const record = type && (await seenBy(user, store).get(type, id));
    if (record && record.revision < revision) throw new Problem('server-behind');
  }
}

/**
 * A revision only counts writes. After a restore, or once an earlier entry has been discarded, the number that a
 * tablet's user saw can stand for someone else's change.
 */
function requireSeenWrite(id: unknown, writes: readonly Write[], { seenLineage }: ServerOccasion): void {
  const record = writes.find(({ before }) => before?.id === id)?.before;
  if (!record || seenLineage === undefined || record.lineage === seenLineage) return;
  throw changedSince(record, record.revision);
}

/** What a command would write over `records`. It changes nothing. */
export async function writesOf<Input extends z.ZodObject>(
  sql: Sql,
  records: Reader,
  command: Command<Input>,
  input: z.output<Input>,
  occasion: ServerOccasion,
): Promise<Write[]> {
  try {
    const { writes } = await runChecked(command, input, records, occasion);
    requireSeenWrite(input.id, writes, occasion);
    return writes;
  } catch (error) {
    throw await namingColleague(sql, error, occasion.user.username);
  }
}

export interface Plan<Input extends z.ZodObject = z.ZodObject> {
  input: z.output<Input>;
  writes: Write[];
}

/** Works out what a command writes, or throws its refusal. It needs no write lock. */
export async function plan<Input extends z.ZodObject>(
  sql: Sql,
  store: Reader,
  command: Command<Input>,
  rawInput: z.input<Input>,
  occasion: ServerOccasion,
): Promise<Plan<Input>> {
  requireRight(occasion.user, command.right);
  const input = parseInput(command.input, rawInput);
  await requireCaughtUp(store, occasion);
  return { input, writes: await writesOf(sql, store, command, input, occasion) };
}

/** Resolves to the commit's number. A `Problem` is thrown before anything is written. */
export async function carryOut(sql: Sql, action: string, { writes }: Plan, occasion: ServerOccasion): Promise<number> {
  await linkFiles(sql, writes);
  await applyWrites(new SqlStore(sql), writes);
  const { user, receivedAt: at, enteredAt } = occasion;
  await audit(sql, { username: user.username, action, at, enteredAt }, writes);
  return appendCommit(sql, writes);
}

/**
 * The one way that records change on the server, for requests, imports and the demo alike. Call it inside a write
 * transaction: rows, feed and audit entry commit together. A `Problem` is thrown before anything is written.
 */
export async function perform<Input extends z.ZodObject>(
  sql: Sql,
  command: Command<Input>,
  rawInput: z.input<Input>,
  occasion: ServerOccasion,
): Promise<{ input: z.output<Input>; commitNumber: number }> {
  const planned = await plan(sql, new SqlStore(sql), command, rawInput, occasion);
  return { input: planned.input, commitNumber: await carryOut(sql, command.name, planned, occasion) };
}

export type Outcome = { applied: true; reply: unknown } | { applied: false; problem: ProblemJson };

async function earlierOutcome(sql: Sql, entry: Entry): Promise<Outcome | undefined> {
  const receipt = await findReceipt(sql, entry);
  if (receipt && receipt.fingerprint !== entry.fingerprint)
    return { applied: false, problem: new Problem('key-reused').toJSON() };
  if (receipt) return { applied: true, reply: JSON.parse(receipt.reply ?? 'null') };
  const problem = await findRefusal(sql, entry);
  return problem && { applied: false, problem };
}

/** Does a request's work at most once, and commits its receipt or refusal in the same transaction. */
export async function once(
  sql: Sql,
  entry: Entry | undefined,
  work: () => Promise<{ commitNumber: number; reply: () => Promise<unknown> }>,
): Promise<Outcome> {
  const earlier = entry && (await earlierOutcome(sql, entry));
  if (earlier) return earlier;

  let done;
  try {
    done = await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (entry) await saveRefusal(sql, entry, error.toJSON());
    return { applied: false, problem: error.toJSON() };
  }
  const reply = await done.reply();
  if (entry) await saveReceipt(sql, entry, done.commitNumber, reply);
  return { applied: true, reply };
}
