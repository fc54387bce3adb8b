import { createReadStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { Decrypter, type Identity } from 'age-encryption';
import { PRIVATE_FILE } from '../system/private-files';
import { UsageError } from '../system/usage-error';
import { streamOf } from './encrypt';
import { isPasswordStanza, passwordIdentity } from './password-lock';
import { keysIn, recipientOf } from './recovery-key';

const AGE = 'age-encryption.org/v1\n';

/** Resolves to a recovery key or a password, if there is one to be had. */
export type Ask = (wanted: string) => Promise<string | undefined>;

const refusal = (why: string): UsageError => new UsageError(`${why} Nothing was changed.`);
export const damaged = (path: string): UsageError => refusal(`${path} is damaged, or is no Wardlight backup.`);

/** Resolves to what would open the file, if none of the identities does. */
async function tryWith(identities: (string | Identity)[], from: string, to: string): Promise<string | undefined> {
  let wanted: string | undefined;
  const decrypter = new Decrypter();
  for (const identity of identities) decrypter.addIdentity(identity);
  // Reached only when the header is well formed and the others have failed.
  decrypter.addIdentity({
    unwrapFileKey(stanzas) {
      wanted = stanzas.some(isPasswordStanza)
        ? 'the password that an administrator had when it was made'
        : 'the recovery key that was in use when it was made';
      return null;
    },
  });
  try {
    await writeFile(to, await decrypter.decrypt(streamOf(from)), PRIVATE_FILE);
  } catch (error) {
    if (!wanted) throw (error as NodeJS.ErrnoException).syscall ? error : damaged(from);
  }
  return wanted;
}

/** Copies a backup out, and decrypts it if need be. It asks only if no server key fits. */
export async function decryptFile(from: string, to: string, serverKeys: string[], ask?: Ask): Promise<void> {
  if ((await text(createReadStream(from, { end: AGE.length - 1 }))) !== AGE)
    return writeFile(to, createReadStream(from), PRIVATE_FILE);
  const wanted = await tryWith(serverKeys, from, to);
  if (!wanted) return;
  const given = await ask?.(wanted);
  if (!given) throw refusal(`This server has no key that opens ${from}. Give ${wanted}, with --key-file FILE.`);
  const keys = keysIn(given);
  for (const key of keys)
    if (!(await recipientOf(key))) throw refusal('That recovery key has a wrong or missing character.');
  if (await tryWith(keys.length > 0 ? keys : [passwordIdentity(given)], from, to))
    throw refusal(`That does not open ${from}. It takes ${wanted}.`);
}
