import { createHash } from 'node:crypto';

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];

/** Enough of a PNG for the server to take it as one. Different text makes a different file. */
export function photoOf(text) {
  const bytes = new Uint8Array([...PNG_SIGNATURE, ...Buffer.from(text)]);
  return { hash: createHash('sha256').update(bytes).digest('hex'), type: 'image/png', bytes };
}
