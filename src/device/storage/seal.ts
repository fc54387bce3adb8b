import { xchacha20poly1305 } from '@noble/ciphers/chacha.js';
import { managedNonce } from '@noble/ciphers/utils.js';

/** XChaCha20-Poly1305 with a random nonce. It is synchronous, so it is safe inside an IndexedDB transaction. */
const cipher = managedNonce(xchacha20poly1305);
const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

export type Key = Uint8Array;

declare const content: unique symbol;
/** Encrypted JSON, typed by what is inside. */
export type Sealed<Value> = Uint8Array & { readonly [content]?: Value };

export function seal<Value>(key: Key, value: Value): Sealed<Value> {
  return cipher(key).encrypt(encoder.encode(JSON.stringify(value)));
}

/** Throws if the key is wrong or the bytes have changed. */
export function unseal<Value>(key: Key, sealed: Sealed<Value>): Value {
  return JSON.parse(decoder.decode(cipher(key).decrypt(sealed))) as Value;
}
