import type { Dexie } from 'dexie';
import { fieldOf } from '../network/transport';
import type { DeviceDatabase } from '../storage/device-database';
import { postCheckIn, undelivered } from './check-in';
import { nextAttempt } from './entry';
import { sendOutbox, type Sender } from './sender';

const UNSENT_WORK = ['outbox', 'uploads', 'activity'];

/** The last step. Until the server has heard it, the account's row stays, so that it is said again. */
export async function reportWiped(
  device: DeviceDatabase,
  username: string,
  sender: Pick<Sender, 'transport' | 'sendToken'>,
): Promise<boolean> {
  const answer = await postCheckIn(sender, { pending: 0, wiped: true });
  if (fieldOf(answer, 'cutOff') === undefined && fieldOf(answer, 'code') !== 'sign-in-required') return false;
  await device.accounts.delete(username);
  return true;
}

/** Records and keys go at once. The outbox goes only when the server holds every entry, refused ones too. */
export async function wipeAccount(
  device: DeviceDatabase,
  database: Dexie,
  username: string,
  sender: Sender,
): Promise<boolean> {
  const nothing = new Uint8Array();
  await device.accounts.update(username, {
    keyCheck: nothing,
    'keyByPassword.sealed': nothing,
    pin: undefined,
    signedOut: true,
  });
  for (const table of database.tables) if (!UNSENT_WORK.includes(table.name)) await table.clear();

  const { outbox } = sender;
  await outbox.bulkPut((await outbox.where('state').equals('refused').toArray()).map(nextAttempt));
  await sendOutbox(sender);
  // A file that its author had no right to add would hold back the entries that follow it.
  if (await outbox.filter(({ file, refusal }) => Boolean(file) && refusal?.code === 'forbidden').delete())
    await sendOutbox(sender);
  if ((await undelivered(outbox)) > 0) return false;
  await database.delete();
  return reportWiped(device, username, sender);
}
