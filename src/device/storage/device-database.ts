import { randomBytes } from '@noble/ciphers/utils.js';
import type { DexieOptions, Table } from 'dexie';
import { v4 } from 'uuid';
import type { Key, Sealed } from '../../domain/sync/seal';
import { Database } from './database';

export interface WrappedKey {
  salt: Uint8Array<ArrayBuffer>;
  iterations: number;
  sealed: Sealed<string>;
}

/** An account that has signed in on this device. */
export interface KnownAccount {
  username: string;
  name: string;
  /** Where the API is, for the service worker, which has no page to ask. */
  apiBase: string;
  sendToken: Sealed<string>;
  /** Its send token takes only sealed entries. One from release 0.1.0 does not. */
  seals?: boolean;
  /** Absent after single sign-on, which leaves no password on the device. */
  keyByPassword?: WrappedKey;
  singleSignOn?: boolean;
  /** Opens only with the account's data key, which shows whether a key is the right one. */
  keyCheck: Sealed<string>;
  pin?: { key: WrappedKey; failures: number };
  /** Its session is over, so the next sign-in needs the password, and asks the server if that answers. */
  signedOut: boolean;
  /** Its password has opened it offline since then, so its PIN works again. */
  reopened?: boolean;
  /** The server ended its session, perhaps for a changed password, so only the server may let it in again. */
  refused?: boolean;
  /** Its user turned push on here, so it starts again at each sign-in. */
  wantsPush?: boolean;
  /** Wrong passwords in a row. */
  failures: number;
  lastFailure: number;
}

/** What the device's accounts share. The service worker reads it too, so it imports no domain code. */
export class DeviceDatabase extends Database {
  declare accounts: Table<KnownAccount, string>;
  declare private keys: Table<{ name: 'device'; key: Key }, string>;

  constructor(readonly options: DexieOptions = {}) {
    super('wardlight', options);
    this.version(1).stores({ accounts: 'username', keys: 'name' });
  }

  /** Seals send tokens, and release 0.1.0's unsent entries. It lies beside them, so it hides nothing from a copy. */
  deviceKey(): Promise<Key> {
    return this.transact('rw', ['keys'], async () => {
      const existing = await this.keys.get('device');
      if (existing) return existing.key;
      const key = randomBytes(32);
      await this.keys.add({ name: 'device', key });
      return key;
    });
  }
}

/** What the server knows this device by. It is made from the device key, so it changes when the device is erased. */
export async function deviceIdOf(device: DeviceDatabase): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(await device.deviceKey()));
  return v4({ random: new Uint8Array(digest, 0, 16) });
}

export function accountDatabaseName(username: string): string {
  return `wardlight:${username}`;
}
