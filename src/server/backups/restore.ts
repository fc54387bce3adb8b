import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { updateSettings } from '../../domain/settings/update-settings';
import { commandLineUser } from '../accounts/accounts';
import { occasionAt, perform } from '../commits/executor';
import { audit } from '../database/audit';
import { copyTables } from '../database/copy';
import { backupFolder, databaseFile, locationOf, requireNotMoved } from '../database/data-folder';
import { connect, isPostgres, type Database } from '../database/database';
import { readTables } from '../database/engine';
import { purposeOf } from '../database/folder-purpose';
import { versionOf } from '../database/migrations';
import type { Sql } from '../database/tables';
import { closeToOthers, flush, giveToOwnerOfFolder, withScratchFile } from '../system/private-files';
import { UsageError } from '../system/usage-error';
import { openDatabase } from '../upgrades/open-database';
import { backUp, backupName, DIGEST_KEY } from './back-up';
import { carryOver, type Carried } from './carry-over';
import { fromCurrent } from './current-data';
import type { Ask } from './decrypt';
import { encryptFile, type Locks } from './encrypt';
import { addToKeyFile, currentGeneration, readKeyring } from './keyring';
import { startAlertsAfresh } from './later-alerts';
import { openBackup } from './open-backup';
import { administratorsHashes } from './password-lock';

export interface Restored extends Carried {
  /** The time of the backup's last event. */
  restoredTo: string;
  /** Where the replaced data now is. */
  kept: string | undefined;
}

/** Call it before the upgrade, which adds events of its own. */
async function lastEventIn(path: string): Promise<string | undefined> {
  const file = await connect(path);
  const last = await file
    .read((sql) => sql.selectFrom('audit').select('at').orderBy('id', 'desc').limit(1).executeTakeFirst())
    .finally(() => file.close());
  return last?.at;
}

async function prepare(sql: Sql, folder: string, lastEvent: string | undefined): Promise<Omit<Restored, 'kept'>> {
  const [user, now] = [await commandLineUser(sql), new Date().toISOString()];
  const restoredTo = lastEvent ?? now;
  // A session that was ended after the backup must not come back with it.
  await sql.deleteFrom('tokens').execute();
  await startAlertsAfresh(sql, now);
  const carried = await carryOver(sql, folder);
  await sql.deleteFrom('meta').where('key', '=', DIGEST_KEY).execute();
  // A new backup at once would push out an old one, while someone is still looking for the last good one.
  await sql.updateTable('jobs').set({ status: 'COMPLETED', created: now }).where('type', '=', 'backup').execute();
  await audit(sql, { username: user.username, action: 'backup.restore', at: now });
  if ((await purposeOf(sql)) !== 'undecided') await perform(sql, updateSettings, { restoredTo }, occasionAt(user, now));
  return { restoredTo, ...carried };
}

/** SQLite leaves WAL mode only when no other process has the file open. A damaged file is no obstacle. */
export function requireStopped(path: string): void {
  if (!existsSync(path)) return;
  const file = new Sqlite(path, { timeout: 0 });
  try {
    file.pragma('journal_mode = delete');
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY'))
      throw new UsageError('A server is using this data. Stop it first. Nothing was changed.');
  } finally {
    file.close();
  }
}

async function replacePostgres(source: Database, folder: string, kept: string): Promise<boolean> {
  const target = await connect(locationOf(folder));
  try {
    const isUsed = (await target.read(versionOf)) > 0;
    if (isUsed) await backUp(target, folder, kept);
    await source.read((from) =>
      target.write(async (to) => {
        const own = await readTables(from);
        for (const table of (await readTables(to)).keys())
          if (isUsed && (own.has(table) || table.startsWith('record_'))) await to.schema.dropTable(table).execute();
        await copyTables(from, to);
      }),
    );
    return isUsed;
  } finally {
    await target.close();
  }
}

/** Those of the replaced data or, where that has none or cannot be read, those of the data that replaces it. */
async function locksForReplaced(source: Database, folder: string): Promise<Locks> {
  const own = (await fromCurrent(folder, readKeyring)) ?? [];
  await addToKeyFile(folder, own);
  const generation = own.at(-1) ?? (await currentGeneration(source, folder));
  const passwordHashes = generation.recovery ? [] : ((await fromCurrent(folder, administratorsHashes)) ?? []);
  return { generation, passwordHashes };
}

/** The old file is kept byte for byte, because it may be damaged. */
async function replaceFile(staged: string, folder: string, kept: string, locks: Locks): Promise<boolean> {
  const path = databaseFile(folder);
  requireStopped(path);
  const isUsed = existsSync(path);
  for (const suffix of ['', '-wal'])
    if (existsSync(path + suffix)) await encryptFile(path + suffix, kept + suffix, locks);
  for (const suffix of ['-wal', '-shm']) await rm(path + suffix, { force: true });
  await rename(staged, path);
  await giveToOwnerOfFolder(path);
  await flush(folder);
  return isUsed;
}

/** Checks and upgrades a copy of the backup before it replaces anything. */
export async function restore(backup: string, folder: string, ask?: Ask): Promise<Restored> {
  const kept = join(backupFolder(folder), backupName('before-restore'));
  requireNotMoved(folder);
  return withScratchFile(folder, async (staged) => {
    await openBackup(backup, staged, folder, ask);
    if (!isPostgres(locationOf(folder))) requireStopped(databaseFile(folder));
    const lastEvent = await lastEventIn(staged);
    const source = await openDatabase(staged);
    let done, locks;
    try {
      if ((await source.read(purposeOf)) === 'demo' && (await fromCurrent(folder, purposeOf)) === 'real')
        throw new UsageError(`${backup} is a backup of the demo, and ${folder} holds real data. Nothing was changed.`);
      done = await source.write((sql) => prepare(sql, folder, lastEvent));
      await closeToOthers(folder);
      await currentGeneration(source, folder);
      if (isPostgres(locationOf(folder)))
        return { ...done, kept: (await replacePostgres(source, folder, kept)) ? kept : undefined };
      locks = await locksForReplaced(source, folder);
    } finally {
      await source.close();
    }
    return { ...done, kept: (await replaceFile(staged, folder, kept, locks)) ? kept : undefined };
  });
}
