import { catalogue, recordTypes } from '../../domain/catalogue';
import { CouldNotLoad, NotLoaded } from '../../domain/core/catalogue';
import { parseInput } from '../../domain/core/parse-input';
import { Problem } from '../../domain/core/problem';
import { viewOf, type Stored } from '../../domain/core/record';
import type { User } from '../../domain/core/user';
import { runCommand } from '../../domain/run';
import { unseal } from '../../domain/sync/seal';
import type { AccountKeys, Tables } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import type { Entry } from '../storage/outbox-rows';
import { noteUnreplayed } from '../storage/unread-parts';
import { heldBack, payloadOf } from './entry';
import { restoreConfirmed, writeUnconfirmed, type LocalWrite } from './local-writes';

/** What an entry wrote, as its author saw it. These are only stand-ins, so damaged ones are done without. */
export function shownIn({ dataKey }: AccountKeys, { shown }: Entry): { kind: string; record: Stored }[] {
  try {
    return shown ? unseal(dataKey, shown) : [];
  } catch {
    return [];
  }
}

/** Only the server may refuse an entry. Until it answers, its author keeps seeing what they saved, if they still may. */
function asSaved(entry: Entry, keys: AccountKeys, user: User): LocalWrite[] {
  return shownIn(keys, entry).flatMap(({ kind, record }) => {
    const type = recordTypes.get(kind);
    return type && viewOf(type, record, user) ? [{ type, after: record }] : [];
  });
}

async function effectOf(entry: Entry, tables: Tables, keys: AccountKeys, user: User): Promise<LocalWrite[]> {
  const command = catalogue.command(entry.command);
  if (!command) return asSaved(entry, keys, user);
  const input = parseInput(command.input, payloadOf(keys, entry).input);
  const occasion = { user, enteredAt: entry.enteredAt, receivedAt: null, queued: true, namesAsOf: entry.namesAsOf };
  return (await runCommand(command, input, new DexieStore(tables, keys.dataKey), occasion)).writes;
}

/** Runs the outbox again over confirmed records, and returns the kinds written. Refused work stays out of the totals. */
export async function replayOutbox(tables: Tables, keys: AccountKeys): Promise<string[]> {
  const user = await tables.user();
  const entries = await tables.outbox.toArray();
  const held = heldBack(entries);
  const kinds = new Set<string>();
  const unreplayed: string[] = [];
  for (const entry of entries.filter(({ sequence }) => !held.has(sequence))) {
    const writes = await effectOf(entry, tables, keys, user).catch((error: unknown) => {
      if (error instanceof NotLoaded || error instanceof CouldNotLoad) throw error;
      if (!(error instanceof Problem)) unreplayed.push(entry.id);
      return asSaved(entry, keys, user);
    });
    await writeUnconfirmed(tables, keys.dataKey, entry.sequence, writes);
    for (const { type } of writes) kinds.add(type.kind);
  }
  await noteUnreplayed(tables, unreplayed);
  return [...kinds];
}

/** For when the outbox has changed and the confirmed records have not. */
export async function rebase(tables: Tables, keys: AccountKeys): Promise<void> {
  await tables.bump([...(await restoreConfirmed(tables, keys.dataKey)), ...(await replayOutbox(tables, keys))]);
}
