import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';
import { seal, unseal, type Key } from '../../domain/sync/seal';
import { sessionSchema } from '../../domain/sync/sync-protocol';
import { resultOf, Unreachable } from '../network/api-client';
import { httpTransport, type Answer } from '../network/transport';
import { sealEarlierEntries } from '../outbox/seal-entry';
import type { OpenAccount, Tables } from '../storage/account-database';
import { deviceIdOf, type KnownAccount } from '../storage/device-database';
import { StoredDrafts } from '../storage/stored-drafts';
import { unwrapKey, wrapKey } from './key-wrap';
import { SEALING_PATH, sealingIn } from './sealing-token';
import { isLapsed, keyByPassword, opensData, openWith, type Doorway } from './unlock';

const BRIEF_WAIT_MS = 5000;

const NO_KEY =
  'This device holds unsent entries of yours that the server has no key for, because it was set up afresh. Ask an administrator to restore it from its backup, or to give your account its earlier password.';

function opens(key: Key, sealed: Uint8Array): boolean {
  try {
    return Boolean(unseal(key, sealed));
  } catch {
    return false;
  }
}

/** The key is another one, or what was stored has been erased in part. Unsent work is never given up for it. */
async function dropSealedData(tables: Tables, dataKey: Key): Promise<void> {
  if (await tables.outbox.filter(({ request, payload }) => Boolean(request) && !opens(dataKey, payload)).first())
    throw new Error(NO_KEY);
  await tables.clearRecords();
  for (const table of [tables.sent, tables.files]) await table.clear();
  await tables.set('feed', undefined);
  await tables.outbox.toCollection().modify({ shown: null, problem: undefined });
}

/** Opens the account that the server has just let in. Single sign-on gives no password to wrap its key with. */
export async function acceptGrant(
  doorway: Doorway,
  answer: Answer | undefined,
  password: string | undefined,
): Promise<OpenAccount> {
  const { device, apiBase } = doorway;
  const { data: grant } = sessionSchema.safeParse(resultOf(answer));
  if (!grant?.device) throw new Unreachable();
  const { username } = grant.user;
  const known = await device.accounts.get(username);

  // A restored server may have forgotten this device's key, so a key that the device can unwrap comes first.
  const handedKey = hexToBytes(grant.device.dataKey);
  const ownKey =
    password !== undefined && known?.keyByPassword && !opensData(handedKey, known)
      ? await unwrapKey(known.keyByPassword, password)
      : undefined;
  const body = {
    dataKey: ownKey && bytesToHex(ownKey),
    formerToken: known && unseal(await device.deviceKey(), known.sendToken),
  };
  const authorization = `Bearer ${grant.accessToken}`;
  const { dataKey, sendToken } = sealingIn(
    resultOf(await doorway.transport({ method: 'POST', path: SEALING_PATH, body }, { authorization })),
  );
  const sameKey = known !== undefined && opensData(dataKey, known);
  const account = await openWith(doorway, username, dataKey, { mayCreate: true });
  const wrapped = password === undefined ? undefined : await wrapKey(dataKey, password);
  await account.database.write(async (tables) => {
    if (!sameKey) await dropSealedData(tables, dataKey);
    // Once there are records, the user changes only together with them, in a pull.
    if (!(await tables.get('feed'))) await tables.set('user', grant.user);
    await tables.set('refreshToken', seal(dataKey, grant.refreshToken));
  });
  if (!sameKey) await StoredDrafts.clear(account);
  await sealEarlierEntries(account);
  await device.accounts.put({
    username,
    name: grant.user.name,
    apiBase,
    sendToken: seal(account.deviceKey, sendToken),
    seals: true,
    keyByPassword: wrapped,
    singleSignOn: password === undefined,
    keyCheck: seal(dataKey, username),
    pin: sameKey ? known.pin : undefined,
    wantsPush: known?.wantsPush,
    signedOut: false,
    failures: 0,
    lastFailure: 0,
  });
  return account;
}

async function signInOnline(doorway: Doorway, username: string, password: string, code?: string): Promise<OpenAccount> {
  const body = { username, password, code, deviceId: await deviceIdOf(doorway.device) };
  return acceptGrant(doorway, await doorway.transport({ method: 'POST', path: '/api/auth/login', body }), password);
}

async function unlockOffline(
  doorway: Doorway,
  known: KnownAccount | undefined,
  password: string,
): Promise<OpenAccount> {
  if (!known) throw new Error('The server cannot be reached. Your first sign-in on this device needs a connection.');
  if (known.refused) throw new Error('Connect to the network to sign in again. Nothing you saved is lost.');
  const account = await openWith(doorway, known.username, await keyByPassword(doorway, known, password));
  if (!(await isLapsed(account, doorway.now()))) return account;
  account.database.close();
  throw new Error(
    'This device has been away from the server for too long. Connect to the network to sign in. Nothing you saved is lost.',
  );
}

/** Opens an account with its password: from the device alone if it can, so that a dead network costs no wait. */
export async function signIn(
  doorway: Doorway,
  typedUsername: string,
  password: string,
  code?: string,
): Promise<OpenAccount> {
  const username = typedUsername.trim().toLowerCase();
  const known = await doorway.device.accounts.get(username);
  const offline = unlockOffline(doorway, known, password);
  const unlocked = await offline.catch(() => undefined);
  if (unlocked && !known?.signedOut) return unlocked;
  try {
    // Someone who could get in without the server does not wait long for it.
    const transport = unlocked ? httpTransport(doorway.apiBase, BRIEF_WAIT_MS) : doorway.transport;
    const account = await signInOnline({ ...doorway, transport }, username, password, code);
    unlocked?.database.close();
    return account;
  } catch (error) {
    if (!(error instanceof Unreachable)) {
      unlocked?.database.close();
      throw error;
    }
    if (unlocked) await doorway.device.accounts.update(username, { reopened: true });
    return offline;
  }
}
