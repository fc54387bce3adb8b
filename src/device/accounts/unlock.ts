import { secondsToWait, waitMessage } from '../../domain/accounts/throttle';
import { Problem } from '../../domain/core/problem';
import { readSettings } from '../../domain/settings/settings';
import { unseal, type Key } from '../../domain/sync/seal';
import { DAY_MS } from '../../domain/time/instants';
import type { Transport } from '../network/transport';
import { openAccount, type OpenAccount } from '../storage/account-database';
import type { DeviceDatabase, KnownAccount } from '../storage/device-database';
import { DexieStore } from '../storage/dexie-store';
import { unwrapKey, wrapKey } from './key-wrap';

const PIN_TRIES = 5;

/** What signing in and unlocking work with. */
export interface Doorway {
  device: DeviceDatabase;
  apiBase: string;
  transport: Transport;
  now: () => number;
}

export function opensData(key: Key, known: KnownAccount): boolean {
  try {
    return unseal(key, known.keyCheck) === known.username;
  } catch {
    return false;
  }
}

export async function openWith(
  { device, apiBase }: Doorway,
  username: string,
  dataKey: Key,
  { mayCreate = false } = {},
): Promise<OpenAccount> {
  const keys = { username, apiBase, dataKey, deviceKey: await device.deviceKey() };
  // Made through a connection of its own, so that the one which stays open can never make it again.
  if (mayCreate) (await openAccount(keys, { ...device.options, mayCreate }).database.open()).close();
  return openAccount(keys, device.options);
}

/** The server has not vouched for this account for too long, so only the server may let it in. */
export function isLapsed({ database, dataKey }: OpenAccount, now: number): Promise<boolean> {
  return database.read(async (tables) => {
    const { offlineUnlockDays } = await readSettings(new DexieStore(tables, dataKey));
    const feed = await tables.get('feed');
    return !feed || now - feed.deviceTime > offlineUnlockDays * DAY_MS;
  });
}

/** A try is counted before it is checked, so closing the app does not erase it. Refuses while the wait runs. */
export async function keyByPassword({ device, now }: Doorway, known: KnownAccount, password: string): Promise<Key> {
  if (!known.keyByPassword) {
    throw new Error('The server cannot be reached. After single sign-on, only a PIN unlocks this device without it.');
  }
  const wait = secondsToWait(known.failures, known.lastFailure, now());
  if (wait > 0) throw new Problem('too-many-requests', { detail: waitMessage(wait) });
  await device.accounts.update(known.username, { failures: known.failures + 1, lastFailure: now() });
  const key = await unwrapKey(known.keyByPassword, password);
  if (!key) throw new Problem('sign-in-failed');
  await device.accounts.update(known.username, { failures: 0 });
  return key;
}

/** After a log-out, the password comes first. */
export function takesPin({ pin, signedOut, reopened = false }: KnownAccount): boolean {
  return pin !== undefined && (!signedOut || reopened);
}

/** A PIN is easy to guess, so five wrong tries erase it. */
export async function unlockWithPin(doorway: Doorway, username: string, pin: string): Promise<OpenAccount> {
  const { accounts } = doorway.device;
  const known = await accounts.get(username);
  const usualWay = known?.singleSignOn ? 'single sign-on' : 'your password';
  if (!known?.pin || !takesPin(known)) throw new Error(`Please use ${usualWay}.`);
  const failures = known.pin.failures + 1;
  await accounts.update(username, { pin: failures < PIN_TRIES ? { ...known.pin, failures } : undefined });
  const key = await unwrapKey(known.pin.key, pin);
  if (!key && failures >= PIN_TRIES) throw new Error(`Too many wrong PINs. Use ${usualWay}, then set a new PIN.`);
  if (!key) throw new Error(`That PIN is not correct. Tries left: ${PIN_TRIES - failures}.`);

  const account = await openWith(doorway, username, key);
  const lapsed = await isLapsed(account, doorway.now());
  await accounts.update(username, { pin: { ...known.pin, failures: 0 } });
  if (!lapsed) return account;
  await accounts.update(username, { signedOut: true, reopened: false });
  account.database.close();
  throw new Error(`This device has been away from the server for too long. Please use ${usualWay}.`);
}

export async function savePassword(
  { device }: Doorway,
  { username, dataKey }: OpenAccount,
  password: string,
): Promise<void> {
  await device.accounts.update(username, { keyByPassword: await wrapKey(dataKey, password), failures: 0 });
}

export async function savePin(
  { device }: Doorway,
  { username, dataKey }: OpenAccount,
  pin: string | undefined,
): Promise<void> {
  await device.accounts.update(username, {
    pin: pin === undefined ? undefined : { key: await wrapKey(dataKey, pin), failures: 0 },
  });
}
