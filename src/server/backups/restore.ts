import { existsSync } from 'node:fs';
import { chmod, chown, copyFile, mkdir, rename, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { updateSettings } from '../../domain/organization/update-settings';
import { commandLineUser } from '../accounts/accounts';
import { audit } from '../audit';
import { UsageError } from '../cli/usage-error';
import { backupFolder, databaseFile, locationOf, requireNotMoved } from '../data-folder';
import { copyTables } from '../database/copy';
import { connect, isPostgres, openDatabase, type Database } from '../database/database';
import { readTables } from '../database/engine';
import { versionOf } from '../database/migrations';
import type { Sql } from '../database/tables';
import { purposeOf } from '../first-run/folder-purpose';
import { perform } from '../sync/executor';
import { backUp, backupName, DIGEST_KEY, digestOf, flush } from './back-up';
import { carryHeldWork, readHeldWork, type Carried } from './held-work';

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

/** Resolves to the time of the backup's last event. */
async function prepare(sql: Sql): Promise<string> {
  const [user, now] = [await commandLineUser(sql), new Date().toISOString()];
  const last = await sql.selectFrom('audit').select('at').orderBy('id', 'desc').limit(1).executeTakeFirst();
  const restoredTo = last?.at ?? now;
  // A session that was ended after the backup must not come back with it.
  await sql.deleteFrom('tokens').execute();
  await sql.deleteFrom('meta').where('key', '=', DIGEST_KEY).execute();
  // A new backup at once would push out an old one, while someone is still looking for the last good one.
  await sql.updateTable('jobs').set({ status: 'COMPLETED', created: now }).where('type', '=', 'backup').execute();
  await audit(sql, { username: user.username, action: 'backup.restore', at: now });
  if ((await purposeOf(sql)) !== 'undecided')
    await perform(sql, updateSettings, { restoredTo }, { user, enteredAt: now, receivedAt: now, queued: false });
  return restoredTo;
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

/** Reads the data that is about to be replaced. If that is missing or damaged, it is no obstacle. */
async function fromCurrent<Result>(location: string, read: (sql: Sql) => Promise<Result>): Promise<Result | undefined> {
  if (!isPostgres(location) && !existsSync(location)) return undefined;
  const current = await connect(location).catch(() => undefined);
  const result = await current?.read(read).catch(() => undefined);
  await current?.close();
  return result;
}

async function replacePostgres(source: Database, location: string, kept: string): Promise<boolean> {
  const target = await connect(location);
  try {
    const isUsed = (await target.read(versionOf)) > 0;
    if (isUsed) await backUp(target, kept);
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

async function replaceFile(staged: string, path: string, kept: string): Promise<boolean> {
  requireStopped(path);
  const isUsed = existsSync(path);
  for (const suffix of ['', '-wal', '-shm']) if (existsSync(path + suffix)) await rename(path + suffix, kept + suffix);
  await rename(staged, path);
  return isUsed;
}

/** What root makes in the server's folder, the server must still be able to open. */
async function giveToOwnerOf(folder: string, path: string): Promise<void> {
  const { uid, gid } = await stat(folder);
  if (process.getuid?.() === 0) await chown(path, uid, gid);
}

/** Checks and upgrades a copy of the backup before it replaces anything. `kept` is where the replaced data now is. */
export async function restore(
  backup: string,
  folder: string,
): Promise<Carried & { restoredTo: string; kept: string | undefined }> {
  const [location, staged] = [locationOf(folder), join(folder, 'restoring.sqlite')];
  const kept = join(backupFolder(folder), backupName('before-restore'));
  const clear = (): Promise<unknown> =>
    Promise.all(['', '-wal', '-shm'].map((suffix) => rm(staged + suffix, { force: true })));
  if (!existsSync(backup)) throw new UsageError(`There is no file ${backup}.`);
  requireNotMoved(folder);
  await mkdir(backupFolder(folder), { recursive: true, mode: 0o700 });
  await giveToOwnerOf(folder, backupFolder(folder));
  await clear();
  try {
    // The file of a server that crashed has its last commits in a log beside it.
    for (const suffix of ['', '-wal'].filter((each) => existsSync(backup + each))) {
      await copyFile(backup + suffix, staged + suffix);
      await chmod(staged + suffix, 0o600);
    }
    if (!isWhole(staged)) throw new UsageError(`${backup} is damaged, or is no Wardlight backup. Nothing was changed.`);
    const source = await openDatabase(staged);
    let done;
    try {
      if ((await source.read(purposeOf)) === 'demo' && (await fromCurrent(location, purposeOf)) === 'real')
        throw new UsageError(`${backup} is a backup of the demo, and ${folder} holds real data. Nothing was changed.`);
      const held = (await fromCurrent(location, readHeldWork)) ?? [];
      done = await source.write(async (sql) => ({
        restoredTo: await prepare(sql),
        ...(await carryHeldWork(sql, held)),
      }));
      if (isPostgres(location))
        return { ...done, kept: (await replacePostgres(source, location, kept)) ? kept : undefined };
    } finally {
      await source.close();
    }
    await giveToOwnerOf(folder, staged);
    const wasUsed = await replaceFile(staged, databaseFile(folder), kept);
    await flush(folder);
    return { ...done, kept: wasUsed ? kept : undefined };
  } finally {
    await clear();
  }
}
