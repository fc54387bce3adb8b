import { bytesToHex, hexToBytes, randomBytes } from '@noble/ciphers/utils.js';
import { seal, unseal, type Key } from '../../domain/sync/seal';
import type { WrappedKey } from '../storage/device-database';

/** PBKDF2 is the one slow hash that every browser runs natively, off the main thread. */
const ITERATIONS = 600_000;

async function stretch(secret: string, { salt, iterations }: Omit<WrappedKey, 'sealed'>): Promise<Key> {
  const bytes = new TextEncoder().encode(secret.normalize('NFKC'));
  const material = await crypto.subtle.importKey('raw', bytes, 'PBKDF2', false, ['deriveBits']);
  return new Uint8Array(
    await crypto.subtle.deriveBits({ name: 'PBKDF2', hash: 'SHA-256', salt, iterations }, material, 256),
  );
}

export async function wrapKey(key: Key, secret: string): Promise<WrappedKey> {
  const cost = { salt: new Uint8Array(randomBytes(16)), iterations: ITERATIONS };
  return { ...cost, sealed: seal(await stretch(secret, cost), bytesToHex(key)) };
}

/** Undefined when the secret is wrong. */
export async function unwrapKey(wrapped: WrappedKey, secret: string): Promise<Key | undefined> {
  const wrappingKey = await stretch(secret, wrapped);
  try {
    return hexToBytes(unseal(wrappingKey, wrapped.sealed));
  } catch {
    return undefined;
  }
}
