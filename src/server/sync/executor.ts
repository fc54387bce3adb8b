import type { z } from 'zod';
import { applyWrites, runCommand, type Command, type Occasion } from '../../domain/core/command';
import { parseInput } from '../../domain/core/parse-input';
import { requireRight } from '../../domain/core/permissions';
import { Problem, type ProblemJson } from '../../domain/core/problem';
import { seenBy } from '../../domain/core/query';
import { audit } from '../audit';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { appendCommit } from './feed';
import { findReceipt, findRefusal, saveReceipt, saveRefusal, type Entry } from './receipts';

export type ServerOccasion = Occasion & { receivedAt: string };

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
  requireRight(occasion.user, command.right);
  const input = parseInput(command.input, rawInput);
  const store = new SqlStore(sql);
  const { writes } = await runCommand(command, input, store, occasion);
  await applyWrites(store, writes);
  const { user, receivedAt: at, enteredAt } = occasion;
  await audit(sql, { username: user.username, action: command.name, at, enteredAt }, writes);
  return { input, commitNumber: await appendCommit(sql, writes) };
}

export interface Submission {
  command: Command;
  input: Record<string, unknown>;
  occasion: ServerOccasion;
  timeZone: string;
  /** Present when the caller sent an Idempotency-Key. */
  entry: Entry | undefined;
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

/** Performs a request at most once, and commits its receipt or refusal in the same transaction. */
export async function execute(sql: Sql, { command, input, occasion, timeZone, entry }: Submission): Promise<Outcome> {
  const earlier = entry && (await earlierOutcome(sql, entry));
  if (earlier) return earlier;

  let performed;
  try {
    performed = await perform(sql, command, input, occasion);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (entry) await saveRefusal(sql, entry, error.toJSON());
    return { applied: false, problem: error.toJSON() };
  }

  const { user, receivedAt: now, queued } = occasion;
  const store = seenBy(user, new SqlStore(sql));
  const reply = queued ? undefined : await command.reply(performed.input, { store, user, now, timeZone });
  if (entry) await saveReceipt(sql, entry, performed.commitNumber, reply);
  return { applied: true, reply };
}
