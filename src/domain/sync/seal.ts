import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';

/** XChaCha20-Poly1305 with a random nonce. It is synchronous, so it is safe inside an IndexedDB transaction. */
const cipher = managedNonce(xchacha20poly1305);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export type Key = Uint8Array;

declare const content: unique symbol;
/** Encrypted JSON, typed by what is inside. */
export type Sealed<Value> = Uint8Array & { readonly [content]?: Value };

export const sealBytes = (key: Key, bytes: Uint8Array): Uint8Array => cipher(key).encrypt(bytes);
export const unsealBytes = (key: Key, sealed: Uint8Array): Uint8Array => cipher(key).decrypt(sealed);

export function seal<Value>(key: Key, value: Value): Sealed<Value> {
  return sealBytes(key, encoder.encode(JSON.stringify(value)));
}

/** Throws if the key is wrong or the bytes have changed. */
export function unseal<Value>(key: Key, sealed: Sealed<Value>): Value {
  return JSON.parse(decoder.decode(unsealBytes(key, sealed))) as Value;
}
