import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';
import type { WireRequest } from '../core/route';
import { seal, sealBytes, unseal, unsealBytes, type Key } from './seal';

/**
 * A tablet sends entries while it is locked, so it keeps them ready to go, under a key that it then lacks and the
 * server has. Whoever copies its storage can neither read an entry nor make one.
 */
export interface SealedRequest {
  method: WireRequest['method'];
  path: string;
  /** Ties the entry's id to its method and path. It travels as a header, because a delete has no body. */
  seal: string;
  body?: Uint8Array;
}

export const SEALED_TYPE = 'application/vnd.wardlight.sealed';
/** A nonce and a tag. */
export const SEAL_BYTES = 40;

/** A proxy may spell a path's escapes its own way. */
const addressOf = (id: string, method: string, path: string): string => `${id} ${method} ${decodeURIComponent(path)}`;

export function sealRequest(key: Key, id: string, { method, path, body }: WireRequest): SealedRequest {
  const sealed = { method, path, seal: bytesToHex(seal(key, addressOf(id, method, path))) };
  // The id goes in too, or any other sealed thing on the tablet could pass for this body.
  return body === undefined
    ? sealed
    : { ...sealed, body: sealBytes(key, new TextEncoder().encode(id + JSON.stringify(body))) };
}

/** Throws unless this key sealed that entry for that method and path. */
export function checkSeal(key: Key, id: string, sent: { method: string; path: string; seal: string }): void {
  if (unseal<string>(key, hexToBytes(sent.seal)) !== addressOf(id, sent.method, sent.path))
    throw new Error('The seal is for another request');
}

/** The JSON text. Throws unless this key sealed it for that entry. */
export function openBody(key: Key, id: string, body: Uint8Array): string {
  const text = new TextDecoder().decode(unsealBytes(key, body));
  if (!text.startsWith(id)) throw new Error('The body is for another entry');
  return text.slice(id.length);
}
