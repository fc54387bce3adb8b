import { Dexie } from 'dexie';
import { unseal, type Key } from '../../domain/sync/seal';
import { httpTransport } from '../network/transport';
import { Database } from '../storage/database';
import { accountDatabaseName, DeviceDatabase, type KnownAccount } from '../storage/device-database';
import { unlessHeldUp } from '../storage/unless-held-up';
import { checkIn } from './check-in';
import { sendOutbox, type Sender } from './sender';
import { reportWiped, wipeAccount } from './wipe-account';

/** Names the Web Lock, the Background Sync tag and the page's message to the service worker. */
export const SEND = 'wardlight-send';

const PATIENCE_MS = 30_000;

const CHECK_IN_EVERY_MS = 5000;
const lastCheckIn = new Map<string, number>();

async function sendFor(
  device: DeviceDatabase,
  { username, ...account }: KnownAccount,
  deviceKey: Key,
): Promise<boolean> {
  const line = { sendToken: unseal(deviceKey, account.sendToken), transport: httpTransport(account.apiBase) };
  // Opened without a schema, so that a service worker of any version can read the outbox of any other.
  const database = new Database(accountDatabaseName(username));
  try {
    await unlessHeldUp(database.open());
    await unlessHeldUp(database.transaction('rw', 'outbox', () => database.table('outbox').get(0)));
    const sender: Sender = {
      ...line,
      deviceKey,
      outbox: database.table('outbox'),
      uploads: database.table('uploads'),
      now: () => new Date().toISOString(),
    };
    const drained = await sendOutbox(sender);
    // Only a healthy server counts failures. Without any, the network is down, and asking again would only wait again.
    if (!drained && !(await sender.outbox.filter((entry) => entry.failures > 0).first())) return false;
    if (performance.now() - (lastCheckIn.get(username) ?? -Infinity) < CHECK_IN_EVERY_MS) return drained;
    // Read afresh, because its user may have signed in again while the outbox was being sent.
    const signedOut = (await device.accounts.get(username))?.signedOut ?? false;
    const cutOff = await checkIn(sender, database.table('activity'), signedOut);
    if (cutOff === undefined) return false;
    lastCheckIn.set(username, performance.now());
    return cutOff ? await wipeAccount(device, database, username, sender) : drained;
  } catch (error) {
    return error instanceof Dexie.NoSuchDatabaseError && reportWiped(device, username, line);
  } finally {
    database.close();
  }
}

async function sendForEveryAccount(): Promise<boolean> {
  const device = new DeviceDatabase();
  try {
    const deviceKey = await device.deviceKey();
    const accounts = await device.accounts.toArray();
    return (await Promise.all(accounts.map((account) => sendFor(device, account, deviceKey)))).every(Boolean);
  } finally {
    device.close();
  }
}

/** A frozen tab can hold the lock for ever. Taking it is safe, because the server applies each entry once. */
async function sendUnderLock(): Promise<boolean> {
  let wasGranted = false;
  try {
    return await navigator.locks.request(SEND, { signal: AbortSignal.timeout(PATIENCE_MS) }, () => {
      wasGranted = true;
      return sendForEveryAccount();
    });
  } catch {
    // Not by the error's name: Chrome before 124 calls a time-out an AbortError, as it does a lock that was taken.
    if (wasGranted) return false;
    return navigator.locks.request(SEND, { steal: true }, sendForEveryAccount).catch(() => false);
  }
}

let running: Promise<boolean> | undefined;
let following: Promise<boolean> | undefined;

/** Sends every account's outbox, whoever is signed in. Calls made during a run share one further run. */
export function sendAll(): Promise<boolean> {
  if (running) {
    following ??= running.then(() => {
      following = undefined;
      return sendAll();
    });
    return following;
  }
  running = sendUnderLock().finally(() => (running = undefined));
  return running;
}
