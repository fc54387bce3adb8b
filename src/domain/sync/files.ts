import { z } from 'zod';

/** Files are named by the SHA-256 of their bytes, so sending one twice changes nothing. */
export const fileHash = z.string().regex(/^[0-9a-f]{64}$/, 'Use the SHA-256 of the file, in lower-case hexadecimal');

/** The outbox entry that uploads a file. It is the one entry that is not a command. */
export const PUT_FILE = 'file.put';

export const MAX_FILE_BYTES = 20 * 1024 * 1024;

export interface FileContent {
  type: string;
  bytes: Uint8Array;
}

export async function hashOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', new Uint8Array(bytes));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

const signatures = {
  'image/jpeg': /^\xff\xd8\xff/,
  'image/png': /^\x89PNG/,
  'image/webp': /^RIFF.{4}WEBP/s,
  'application/pdf': /^%PDF-/,
};

/** By its first bytes, never by what a caller says. Nothing that a browser could run is accepted. */
export function fileTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(signatures).find(([, signature]) => signature.test(start))?.[0];
}
