import { v7 } from 'uuid';
import type { z } from 'zod';
import { runCommand, type Command } from '../../domain/core/command';
import { parseInput } from '../../domain/core/parse-input';
import { requestFor } from '../../domain/core/route';
import type { OpenAccount } from '../storage/account-database';
import { DexieStore } from '../storage/dexie-store';
import { seal } from '../storage/seal';
import { keyOf, writeUnconfirmed } from './local-writes';

/**
 * Runs a command on this device and queues it, in one durable transaction. It never touches the network. When it
 * resolves, with the parsed input and so any new ids, the screen may say "saved".
 */
export async function saveCommand<Input extends z.ZodObject>(
  { database, dataKey, deviceKey }: OpenAccount,
  command: Command<Input>,
  rawInput: unknown,
  enteredAt: string,
): Promise<z.output<Input>> {
  if (command.onlineOnly) throw new Error(`${command.name} needs the server and cannot be queued`);
  const input = parseInput(command.input, rawInput);
  await database.write(async (tables) => {
    const occasion = { user: await tables.user(), enteredAt, receivedAt: null, queued: false };
    const { writes, reads } = await runCommand(command, input, new DexieStore(tables, dataKey), occasion);
    const unconfirmed = await tables.confirmed.bulkGet(reads);
    const sequence = await tables.outbox.add({
      id: v7(),
      command: command.name,
      version: command.version,
      enteredAt,
      payload: seal(deviceKey, { input, request: requestFor(command.route, input) }),
      dependsOn: [...new Set(unconfirmed.flatMap((copy) => copy?.writer ?? []))],
      wrote: writes.map(keyOf),
      shown: seal(
        dataKey,
        writes.map(({ type, after }) => ({ kind: type.kind, record: after })),
      ),
      state: 'waiting',
      attempt: 1,
      failures: 0,
    });
    await writeUnconfirmed(tables, dataKey, sequence, writes);
    await tables.bump(writes.map((write) => write.type.kind));
  });
  return input;
}
