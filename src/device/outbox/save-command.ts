import type { z } from 'zod';
import { withSeen, type Command } from '../../domain/core/command';
import { parseInput } from '../../domain/core/parse-input';
import { runChecked } from '../../domain/run';
import { PUT_FILE, type FileContent } from '../../domain/sync/files';
import { sealBytes } from '../../domain/sync/seal';
import type { OpenAccount, Tables } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import type { Entry } from '../storage/outbox-rows';
import { writeUnconfirmed } from './local-writes';
import { basisOf, entryFor, firstAttempt } from './new-entry';

export type NamedFile = FileContent & { hash: string };

async function queueFile(
  tables: Tables,
  { dataKey }: OpenAccount,
  { hash, type, bytes }: NamedFile,
  enteredAt: string,
): Promise<number> {
  const file = { hash, type, sealed: sealBytes(dataKey, bytes) };
  await tables.files.put(file);
  await tables.uploads.put(file);
  return tables.outbox.add({
    ...firstAttempt(dataKey, { input: {}, request: { method: 'PUT', path: `/api/files/${hash}` } }),
    command: PUT_FILE,
    version: 1,
    enteredAt,
    file: hash,
    dependsOn: [],
    wrote: [],
    read: [],
    builtOn: [],
    shown: null,
  });
}

type Queued = Pick<Entry, 'sequence' | 'id'>;

/** A connection that is lost during a commit does not say whether the commit was made. */
async function isStored(tables: Tables, { sequence, id }: Queued): Promise<boolean> {
  return (await tables.outbox.get(sequence))?.id === id || (await tables.sent.get(sequence))?.id === id;
}

/**
 * Runs a command on this device and queues it, behind its files, in one durable transaction. It never touches the
 * network. When it resolves, with the parsed input and so any new ids, the screen may say "saved".
 */
export async function saveCommand<Input extends z.ZodObject>(
  account: OpenAccount,
  command: Command<Input>,
  rawInput: unknown,
  enteredAt: string,
  files: readonly NamedFile[] = [],
): Promise<z.output<Input>> {
  if (command.onlineOnly) throw new Error(`${command.name} needs the server and cannot be queued`);
  const { database, dataKey } = account;
  const input = parseInput(command.input, rawInput);
  let queued: Queued | undefined;
  async function save(tables: Tables): Promise<void> {
    if (queued && (await isStored(tables, queued))) return;
    const occasion = { user: await tables.user(), enteredAt, receivedAt: null, queued: false };
    const effects = await runChecked(command, input, new DexieStore(tables, dataKey), occasion);
    const dependsOn = new Set((await tables.confirmed.bulkGet(effects.reads)).flatMap((copy) => copy?.writer ?? []));
    for (const file of files) dependsOn.add(await queueFile(tables, account, file, enteredAt));
    const entry = entryFor(account, command, withSeen(input, effects), effects);
    const sequence = await tables.outbox.add({
      ...entry,
      ...(await basisOf(tables, dataKey, input, effects)),
      enteredAt,
      dependsOn: [...dependsOn],
    });
    queued = { sequence, id: entry.id };
    await writeUnconfirmed(tables, dataKey, sequence, effects.writes);
    await tables.bump(effects.writes.map((write) => write.type.kind));
  }
  await database.write(save, { idempotent: true });
  return input;
}
