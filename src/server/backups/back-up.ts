import { createHash } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { copyTables } from '../database/copy';
import { connect, isPostgres, type Database } from '../database/database';

export const DIGEST_KEY = 'backup-digest';

export function backupName(occasion: 'scheduled' | 'manual' | 'before-upgrade' | 'before-restore'): string {
  return `wardlight-${occasion}-${new Date().toISOString().replace(/[:.]/g, '-')}.sqlite`;
}

/** SQLite's own check sees broken structure, but not a changed letter. */
export function digestOf(file: Sqlite.Database): string {
  const hash = createHash('sha256');
  const tables = file
    .prepare<[], string>("select name from sqlite_master where type = 'table' order by name")
    .pluck()
    .all();
  for (const table of tables)
    for (const row of file
      .prepare<[], unknown[]>(`select * from "${table.replaceAll('"', '""')}"`)
      .raw()
      .iterate())
      if (row[0] !== DIGEST_KEY)
        for (const value of row) hash.update(value instanceof Uint8Array ? value : JSON.stringify(value));
  return hash.digest('hex');
}

export async function flush(path: string): Promise<void> {
  // Windows cannot open a folder, and has no need to.
  const handle = await open(path).catch(() => undefined);
  await handle?.sync().catch(() => undefined);
  await handle?.close();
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
export async function backUp(database: Database, path: string): Promise<void> {
  const partial = `${path}.partial`;
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(partial, '', { mode: 0o600 });
  try {
    if (isPostgres(database.location)) {
      const copy = await connect(partial);
      await database.read((from) => copy.write((to) => copyTables(from, to))).finally(() => copy.close());
    } else withFile(database.location, (source) => void source.prepare('vacuum into ?').run(partial));
    withFile(partial, (file) => {
      file.pragma('journal_mode = delete');
      file.prepare('insert or replace into meta (key, value) values (?, ?)').run(DIGEST_KEY, digestOf(file));
    });
    await flush(partial);
    await rename(partial, path);
    await flush(dirname(path));
  } finally {
    await rm(partial, { force: true });
  }
}

export interface Schedule {
  folder: string;
  keep: number;
}

/** The oldest go only once the new one is whole. Those made by hand, or before an upgrade or a restore, stay. */
export async function backUpOnSchedule(database: Database, { folder, keep }: Schedule): Promise<object> {
  await backUp(database, join(folder, backupName('scheduled')));
  const names = (await readdir(folder)).filter((name) => name.startsWith('wardlight-scheduled-')).toSorted();
  const old = names.filter((name) => name.endsWith('.sqlite')).slice(0, -keep);
  for (const name of [...old, ...names.filter((each) => each.endsWith('.sqlite.partial'))])
    await rm(join(folder, name));
  return {};
}
