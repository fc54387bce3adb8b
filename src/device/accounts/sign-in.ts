import { hexToBytes } from '@noble/ciphers/utils.js';
import { v4 } from 'uuid';
import { Problem } from '../../domain/core/problem';
import { sessionSchema } from '../../domain/core/sync-protocol';
import { secondsToWait, waitMessage } from '../../domain/core/throttle';
import { recordTypes } from '../../domain/record-types';
import { openAccount, type AccountKeys, type OpenAccount, type Tables } from '../storage/account-database';
import type { DeviceDatabase, KnownAccount } from '../storage/device-database';
import { seal, unseal, type Key } from '../storage/seal';
import { resultOf, Unreachable } from '../sync/api-client';
import type { Transport } from '../transport';
import { unwrapKey, wrapKey } from './key-wrap';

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

/** No key can open what is stored. The outbox is under the device key, so unsent work survives this. */
async function dropSealedData(tables: Tables): Promise<void> {
  for (const type of recordTypes.values()) await tables.records(type).clear();
  await tables.confirmed.clear();
  for (const table of [tables.sent, tables.files, tables.drafts]) await table.clear();
  await tables.set('feed', undefined);
  await tables.outbox.toCollection().modify({ shown: null, problem: undefined });
}

export async function keysFor({ device, apiBase }: Doorway, username: string, dataKey: Key): Promise<AccountKeys> {
  return { username, apiBase, dataKey, deviceKey: await device.deviceKey() };
}

async function signInOnline(
  doorway: Doorway,
  username: string,
  password: string,
  ownKey: Key | undefined,
): Promise<OpenAccount> {
  const { device, apiBase, transport } = doorway;
  const known = await device.accounts.get(username);
  const deviceId = known?.deviceId ?? v4();
  const answer = await transport({ method: 'POST', path: '/api/auth/login', body: { username, password, deviceId } });
  const { data: grant } = sessionSchema.safeParse(resultOf(answer));
  if (!grant?.device) throw new Unreachable();

  // A restored server may have forgotten this device's key, so a key that the device can unwrap comes first.
  const dataKey = ownKey ?? hexToBytes(grant.device.dataKey);
  const account = openAccount(await keysFor(doorway, username, dataKey), device.options);
  const keyByPassword = await wrapKey(dataKey, password);
  await account.database.write(async (tables) => {
    if (!known || !opensData(dataKey, known)) await dropSealedData(tables);
    // Once there are records, the user changes only together with them, in a pull.
    if (!(await tables.get('feed'))) await tables.set('user', grant.user);
    await tables.set('refreshToken', seal(dataKey, grant.refreshToken));
  });
  await device.accounts.put({
    username,
    name: grant.user.name,
    deviceId,
    apiBase,
    sendToken: seal(account.deviceKey, grant.device.sendToken),
    keyByPassword,
    keyCheck: seal(dataKey, username),
    failures: 0,
    lastFailure: 0,
  });
  return account;
}

/** Undefined if the password is wrong. A try is counted before it is checked, so closing the app does not erase it. */
async function unwrapThrottled(
  { device, now }: Doorway,
  known: KnownAccount,
  password: string,
): Promise<Key | undefined> {
  await device.accounts.update(known.username, { failures: known.failures + 1, lastFailure: now() });
  const key = await unwrapKey(known.keyByPassword, password);
  if (key) await device.accounts.update(known.username, { failures: 0 });
  return key;
}

/** Opens an account with its password: from the device alone if it can, so that a dead network costs no wait. */
export async function signIn(doorway: Doorway, typedUsername: string, password: string): Promise<OpenAccount> {
  const username = typedUsername.trim().toLowerCase();
  const known = await doorway.device.accounts.get(username);
  const wait = known ? secondsToWait(known.failures, known.lastFailure, doorway.now()) : 0;
  const ownKey = known && wait === 0 ? await unwrapThrottled(doorway, known, password) : undefined;
  const unlocked = ownKey && openAccount(await keysFor(doorway, username, ownKey), doorway.device.options);
  if (await unlocked?.database.read((tables) => tables.get('refreshToken'))) return unlocked as OpenAccount;

  try {
    const account = await signInOnline(
      doorway,
      username,
      password,
      ownKey ?? (wait > 0 && known ? await unwrapKey(known.keyByPassword, password) : undefined),
    );
    unlocked?.database.close();
    return account;
  } catch (error) {
    if (unlocked && error instanceof Unreachable) return unlocked;
    unlocked?.database.close();
    if (!(error instanceof Unreachable)) throw error;
    if (wait > 0) throw new Problem('too-many-requests', { detail: waitMessage(wait) });
    if (known) throw new Problem('sign-in-failed');
    throw new Error('The server cannot be reached. Your first sign-in on this device needs a connection.', {
      cause: error,
    });
  }
}

/** The next sign-in asks the server. The outbox and its send token stay, so unsent work still goes out. */
export async function forgetSession({ database, dataKey }: OpenAccount): Promise<string | undefined> {
  return database.write(async (tables) => {
    const sealed = await tables.get('refreshToken');
    await tables.set('refreshToken', undefined);
    return sealed && unseal(dataKey, sealed);
  });
}
