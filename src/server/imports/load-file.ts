import { createReadStream } from 'node:fs';
import { ImportError } from '../../domain/spreadsheets/import-error';
import { checkFileSize } from '../../domain/spreadsheets/tables/limits';

const reasons = new Map([
  ['ENOENT', 'there is no such file'],
  ['EISDIR', 'it is a folder'],
  ['EACCES', 'this user may not read it'],
]);

/** Counts as it reads, because a pipe has no size to ask for. */
export async function loadFile(path: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of createReadStream(path) as AsyncIterable<Buffer>) {
      size += chunk.length;
      checkFileSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    const reason = error instanceof Error && 'code' in error && reasons.get(String(error.code));
    throw reason ? new ImportError(`${path} cannot be read: ${reason}.`) : error;
  }
  return Buffer.concat(chunks);
}
