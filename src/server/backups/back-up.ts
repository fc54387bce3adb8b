import { createHash } from 'node:crypto';
import { readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { copyTables } from '../database/copy';
import { connect, isPostgres, type Database } from '../database/database';
import { PRIVATE_FILE, withScratchFile } from '../system/private-files';
import { encryptFile, locksOf } from './encrypt';

export const DIGEST_KEY = 'backup-digest';

export function backupName(occasion: 'scheduled' | 'manual' | 'before-upgrade' | 'before-restore'): string {
  return `wardlight-${occasion}-${new Date().toISOString().replace(/[:.]/g, '-')}.sqlite.age`;
}

/** SQLite's own check sees broken structure, but not a changed letter. */
export function digestOf(file: Sqlite.Database): string {
  const hash = createHash('sha256');
  const names = file.prepare<[], string>("select name from sqlite_master where type = 'table' order by name");
  for (const table of names.pluck().all()) {
    const rows = file.prepare<[], unknown[]>(`select * from "${table.replaceAll('"', '""')}"`);
    for (const row of rows.raw().iterate())
      if (row[0] !== DIGEST_KEY)
        for (const value of row) hash.update(value instanceof Uint8Array ? value : JSON.stringify(value));
  }
  return hash.digest('hex');
}

function withFile(path: string, work: (file: Sqlite.Database) => void): void {
  const file = new Sqlite(path, { fileMustExist: true });
  try {
    work(file);
  } finally {
    file.close();
  }
}

/** One moment of the data as one SQLite file, whichever engine holds it. Writers go on meanwhile. */
export async function snapshot(database: Database, path: string): Promise<void> {
  await writeFile(path, '', PRIVATE_FILE);
  if (isPostgres(database.location)) {
    const copy = await connect(path);
    await database.read((from) => copy.write((to) => copyTables(from, to))).finally(() => copy.close());
  } else withFile(database.location, (source) => void source.prepare('vacuum into ?').run(path));
  withFile(path, (file) => {
    file.pragma('journal_mode = delete');
    file.prepare('insert or replace into meta (key, value) values (?, ?)').run(DIGEST_KEY, digestOf(file));
  });
}

/** Only encrypted bytes leave `data`, the data folder. */
export async function backUp(database: Database, data: string, path: string): Promise<void> {
  const locks = await locksOf(database, data);
  await withScratchFile(data, async (plain) => {
    await snapshot(database, plain);
    await encryptFile(plain, path, locks);
  });
}

export interface Schedule {
  data: string;
  folder: string;
  keep: number;
}

/** The oldest go only once the new one is whole. Those made by hand, or before an upgrade or a restore, stay. */
export async function backUpOnSchedule(database: Database, { data, folder, keep }: Schedule): Promise<object> {
  await backUp(database, data, join(folder, backupName('scheduled')));
  const names = (await readdir(folder)).filter((name) => name.startsWith('wardlight-scheduled-')).toSorted();
  const old = names.filter((name) => /\.sqlite(\.age)?$/.test(name)).slice(0, -keep);
  for (const name of [...old, ...names.filter((each) => each.endsWith('.partial'))]) await rm(join(folder, name));
  return {};
}
