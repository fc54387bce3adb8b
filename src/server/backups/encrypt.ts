import { createReadStream } from 'node:fs';
import { dirname } from 'node:path';
import { Readable } from 'node:stream';
import { Encrypter, identityToRecipient } from 'age-encryption';
import type { Database } from '../database/database';
import { makePrivateFolder, writeWhole } from '../system/private-files';
import { currentGeneration, type Generation } from './keyring';
import { administratorsHashes, passwordRecipient } from './password-lock';

/** What opens a backup. */
export interface Locks {
  generation: Generation;
  passwordHashes: string[];
}

export async function locksOf(database: Database, data: string): Promise<Locks> {
  const generation = await currentGeneration(database, data);
  return { generation, passwordHashes: generation.recovery ? [] : await database.read(administratorsHashes) };
}

/** `Readable.toWeb` counts its limit in chunks unless told otherwise, and would read far ahead. */
export const streamOf = (path: string): ReadableStream<Uint8Array> =>
  Readable.toWeb(createReadStream(path), { strategy: { highWaterMark: 1 } }) as ReadableStream<Uint8Array>;

/** In the age format, a piece at a time. */
export async function encryptFile(from: string, to: string, { generation, passwordHashes }: Locks): Promise<void> {
  const encrypter = new Encrypter();
  encrypter.addRecipient(await identityToRecipient(generation.serverKey));
  if (generation.recovery) encrypter.addRecipient(generation.recovery.recipient);
  for (const hash of passwordHashes) encrypter.addRecipient(passwordRecipient(hash));
  await makePrivateFolder(dirname(to));
  await writeWhole(to, await encrypter.encrypt(streamOf(from)));
}
