import { hashOf, type FileContent } from '../domain/sync/files';
import type { NamedFile } from './outbox/save-command';

/** A small file as text, which an `img` can show and a draft can hold. */
export function toDataUrl({ type, bytes }: FileContent): string {
  return `data:${type};base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

export async function fromDataUrl(url: string): Promise<NamedFile> {
  const [, type = '', base64 = ''] = /^data:(.*?);base64,(.*)$/.exec(url) ?? [];
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return { type, bytes, hash: await hashOf(bytes) };
}
