import { Dexie } from 'dexie';
import { accountDatabaseName, DeviceDatabase, DURABLE, type KnownAccount } from '../storage/device-database';
import { unseal, type Key } from '../storage/seal';
import { httpTransport } from '../transport';
import { sendOutbox } from './sender';

/** Names the Web Lock, the Background Sync tag and the page's message to the service worker. */
export const SEND = 'wardlight-send';

const PATIENCE_MS = 30_000;

async function sendFor(account: KnownAccount, deviceKey: Key): Promise<boolean> {
  // Opened without a schema, so that a service worker of any version can read the outbox of any other.
  const database = new Dexie(accountDatabaseName(account.username), DURABLE);
  try {
    await database.open();
    const [sendToken, transport] = [unseal(deviceKey, account.sendToken), httpTransport(account.apiBase)];
    return await sendOutbox({
      outbox: database.table('outbox'),
      uploads: database.table('uploads'),
      sendToken,
      deviceKey,
      transport,
      now: () => new Date().toISOString(),
    });
  } catch (error) {
    return error instanceof Dexie.NoSuchDatabaseError;
  } finally {
    database.close();
  }
}

async function sendForEveryAccount(): Promise<boolean> {
  const device = new DeviceDatabase();
  try {
    const deviceKey = await device.deviceKey();
    const accounts = await device.accounts.toArray();
    return (await Promise.all(accounts.map((account) => sendFor(account, deviceKey)))).every(Boolean);
  } finally {
    device.close();
  }
}

/** A frozen tab can hold the lock for ever. Taking it is safe, because the server applies each entry once. */
async function sendUnderLock(): Promise<boolean> {
  try {
    return await navigator.locks.request(SEND, { signal: AbortSignal.timeout(PATIENCE_MS) }, sendForEveryAccount);
  } catch (error) {
    if (!(error instanceof DOMException && error.name === 'TimeoutError')) return false;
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
