import { catalogue } from '../../domain/catalogue';
import { parseInput } from '../../domain/core/parse-input';
import { Problem, type Conflict } from '../../domain/core/problem';
import { found } from '../../domain/core/store';
import { keepingMine, keepingTheirs } from '../../domain/edits/choose-side';
import { runChecked } from '../../domain/run';
import { unseal } from '../../domain/sync/seal';
import type { OpenAccount, Tables } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import type { Entry, Payload } from '../storage/outbox-rows';
import { nextAttempt, payloadOf } from './entry';
import { entryFor } from './new-entry';
import { rebase } from './replay';
import { dropUnusedUploads } from './uploads';

/** What a user can do about a refused entry. Each keeps its place in the queue, so its dependants still follow it. */

type Input = Payload['input'];

function decide(
  account: OpenAccount,
  sequence: number,
  decision: (tables: Tables, entry: Entry) => Promise<unknown>,
): Promise<void> {
  return account.database.write(async (tables) => {
    const entry = await tables.outbox.get(sequence);
    // Only a refused entry is sure not to be on its way, so only that may be changed or dropped.
    if (entry?.state !== 'refused') throw new Problem('conflict', { detail: 'This entry no longer needs attention.' });
    await decision(tables, entry);
    await rebase(tables, account);
  });
}

function conflictsOf({ dataKey }: OpenAccount, { problem }: Entry): Conflict[] {
  return (problem && unseal(dataKey, problem).conflicts) ?? [];
}

async function remove(tables: Tables, { sequence }: Entry): Promise<void> {
  await tables.outbox.delete(sequence);
  await dropUnusedUploads(tables);
}

/** Different content is a different entry to the server, so it gets a new id. The time of entry stays. */
async function replace(tables: Tables, account: OpenAccount, entry: Entry, rawInput: Input): Promise<void> {
  const command = found(catalogue.command(entry.command));
  const input = parseInput(command.input, rawInput);
  const { sequence, enteredAt, dependsOn, namesAsOf } = entry;
  const occasion = { user: await tables.user(), enteredAt, receivedAt: null, queued: true, namesAsOf };
  const effects = await runChecked(command, input, new DexieStore(tables, account.dataKey), occasion).catch(
    (error: unknown) => {
      // Any other refusal may rest on records that are stale here. The server decides.
      if (!(error instanceof Problem) || error.code === 'invalid') throw error;
      return undefined;
    },
  );
  const { wrote, read, ...made } = entryFor(account, command, input, effects ?? { writes: [], reads: [] });
  const touched = effects ? { wrote, read } : { wrote: entry.wrote, read: entry.read };
  // What its author saw still guards a delete, until they have been shown that it changed.
  const seenLineage = conflictsOf(account, entry).length > 0 ? undefined : entry.seenLineage;
  await tables.outbox.put({ ...made, ...touched, builtOn: [], seenLineage, namesAsOf, sequence, enteredAt, dependsOn });
}

export function retry(account: OpenAccount, sequence: number): Promise<void> {
  return decide(account, sequence, (tables, entry) => tables.outbox.put({ ...nextAttempt(entry), builtOn: [] }));
}

export function discard(account: OpenAccount, sequence: number): Promise<void> {
  return decide(account, sequence, remove);
}

/** With no changes, this is "Keep mine". */
export function editAndRetry(account: OpenAccount, sequence: number, changes: Input): Promise<void> {
  return decide(account, sequence, (tables, entry) => {
    const mine = keepingMine(payloadOf(account, entry).input, conflictsOf(account, entry));
    return replace(tables, account, entry, { ...mine, ...changes });
  });
}

/** Gives way on the fields that clashed. The rest of the entry still goes, unless nothing valid is left of it. */
export function keepTheirs(account: OpenAccount, sequence: number): Promise<void> {
  return decide(account, sequence, (tables, entry) => {
    const command = found(catalogue.command(entry.command));
    const rest = keepingTheirs(command, payloadOf(account, entry).input, conflictsOf(account, entry));
    return rest ? replace(tables, account, entry, rest) : remove(tables, entry);
  });
}
