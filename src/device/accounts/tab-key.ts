import { bytesToHex, hexToBytes, randomBytes } from '@noble/ciphers/utils.js';
import { seal, unseal, type Key } from '../../domain/sync/seal';

/**
 * Lets a tab stay unlocked through a reload, without its key reaching the disk. Browsers write session storage to
 * disk, where the bytes outlast their removal. So it holds the key sealed, and what opens it is in the window's name,
 * which a reload keeps and which lives only in memory.
 */
const UNLOCKED = 'wardlight-unlocked';

interface TabKey {
  username: string;
  dataKey: Key;
}

/** It is kept through reloads, because a tab that this one has just opened may not have read it yet. */
const keyInMemory = (): Key | undefined => (/^[\da-f]{64}$/.test(window.name) ? hexToBytes(window.name) : undefined);

export function keepTabKey({ username, dataKey }: TabKey): void {
  const inMemory = keyInMemory() ?? randomBytes(32);
  window.name = bytesToHex(inMemory);
  sessionStorage.setItem(UNLOCKED, bytesToHex(seal(inMemory, [username, bytesToHex(dataKey)])));
}

export function forgetTabKey(): void {
  window.name = '';
  sessionStorage.removeItem(UNLOCKED);
}

/** Undefined if this tab is locked, or if the browser has restored it from the disk. */
export function readTabKey(): TabKey | undefined {
  try {
    // A tab that the launcher opened starts with a copy of its storage, but with no name.
    const inMemory = keyInMemory() ?? hexToBytes((window.opener as Window).name);
    const [username, dataKey] = unseal<[string, string]>(inMemory, hexToBytes(sessionStorage.getItem(UNLOCKED) ?? ''));
    return { username, dataKey: hexToBytes(dataKey) };
  } catch {
    return undefined;
  }
}
