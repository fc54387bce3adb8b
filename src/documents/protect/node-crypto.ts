import { cbc } from '@noble/ciphers/aes.js';
import { hmac } from '@noble/hashes/hmac.js';
import { sha512 } from '@noble/hashes/sha2.js';

/** The part of Node's `crypto` that officecrypto-tool encrypts with: SHA-512 and AES-CBC. The web build swaps it in. */

interface Digest {
  update: (bytes: Uint8Array) => unknown;
  digest: () => Buffer;
}

const inBuffers = (hash: { update(bytes: Uint8Array): unknown; digest(): Uint8Array }): Digest => ({
  update: (bytes) => hash.update(bytes),
  digest: () => Buffer.from(hash.digest()),
});

export const getHashes = (): string[] => ['sha512'];
export const createHash = (): Digest => inBuffers(sha512.create());
export const createHmac = (_algorithm: string, key: Uint8Array): Digest => inBuffers(hmac.create(sha512, key));
export const randomBytes = (count: number): Buffer => Buffer.from(crypto.getRandomValues(new Uint8Array(count)));

interface Cipher {
  setAutoPadding: () => void;
  update: (bytes: Uint8Array) => Buffer;
  final: () => Buffer;
}

/** The library pads for itself, and gives each cipher all its input at once. */
export function createCipheriv(_algorithm: string, key: Uint8Array, iv: Uint8Array): Cipher {
  return {
    setAutoPadding: () => undefined,
    update: (bytes) => Buffer.from(cbc(key, iv, { disablePadding: true }).encrypt(bytes)),
    final: () => Buffer.alloc(0),
  };
}
