import { existsSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import Sqlite from 'better-sqlite3';
import { UsageError } from '../system/usage-error';
import { DIGEST_KEY, digestOf } from './back-up';
import { fromCurrent } from './current-data';
import { damaged, decryptFile, type Ask } from './decrypt';
import { merged, readKeyFile, readKeyring } from './keyring';

function isWhole(path: string): boolean {
  const file = new Sqlite(path);
  try {
    const digest = file.prepare('select value from meta where key = ?').pluck().get(DIGEST_KEY);
    file.prepare('select number from migrations').get();
    // A plain copy of a stopped server's file has no digest.
    return (
      file.pragma('integrity_check', { simple: true }) === 'ok' && (digest === undefined || digest === digestOf(file))
    );
  } catch {
    return false;
  } finally {
    file.close();
  }
}

/** Makes `to` a whole, unencrypted SQLite file, or leaves nothing there. It tries the keys of `folder` first. */
export async function openBackup(backup: string, to: string, folder: string, ask?: Ask): Promise<void> {
  if (!existsSync(backup)) throw new UsageError(`There is no file ${backup}.`);
  const keyring = merged(await readKeyFile(folder), (await fromCurrent(folder, readKeyring)) ?? []);
  const serverKeys = keyring.map(({ serverKey }) => serverKey);
  try {
    // The file of a server that crashed has its last commits in a log beside it.
    for (const suffix of ['', '-wal'].filter((each) => existsSync(backup + each)))
      await decryptFile(backup + suffix, to + suffix, serverKeys, ask);
    if (!isWhole(to)) throw damaged(backup);
  } catch (error) {
    for (const suffix of ['', '-wal', '-shm']) await rm(to + suffix, { force: true });
    throw error;
  }
}
