import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { generateX25519Identity } from 'age-encryption';
import type { Database } from '../database/database';
import { readJsonMeta, replaceJsonMeta } from '../database/meta';
import type { Sql } from '../database/tables';
import { makePrivateFolder, writeWhole } from '../system/private-files';

/**
 * A backup opens with the server's key, so that a restore in place needs no typing, or with the recovery key. Each new
 * recovery key starts a generation with a new server key too, because whoever has the old one can read the old server
 * key out of an old backup.
 */
export interface Generation {
  installation: string;
  made: string;
  serverKey: string;
  /** Only the recovery key's public half is stored. */
  recovery?: { recipient: string; endsIn: string; keptBy: string };
}

/** The first commit's id, which no restore, move or upgrade changes. Empty while a folder is undecided. */
export async function installationOf(sql: Sql): Promise<string> {
  return (await sql.selectFrom('commits').select('id').orderBy('number').limit(1).executeTakeFirst())?.id ?? '';
}

/** The last is in use. They are in the database so that several servers share them. */
export async function readKeyring(sql: Sql): Promise<Generation[]> {
  return (await readJsonMeta<Generation[]>(sql, 'backup-keys')) ?? [];
}

export const saveKeyring = (sql: Sql, keyring: Generation[]): Promise<void> =>
  replaceJsonMeta(sql, 'backup-keys', keyring);

export async function newGeneration(installation: string, made: string): Promise<Generation> {
  return { installation, made, serverKey: await generateX25519Identity() };
}

/** Each once, in the order given, so that a keyring which went on from another ends up with its own last. */
export const merged = (...keyrings: Generation[][]): Generation[] => [
  ...new Map(keyrings.flat().map((generation) => [generation.serverKey, generation])).values(),
];

/** A copy of the keyring, for when the database is lost. The `age` program reads it as an identity file. */
const keyFile = (data: string): string => join(data, 'wardlight-backup.key');

export async function readKeyFile(data: string): Promise<Generation[]> {
  const text = await readFile(keyFile(data), 'utf8').catch((error: NodeJS.ErrnoException) =>
    error.code === 'ENOENT' ? '' : Promise.reject(error),
  );
  return [...text.matchAll(/^# (\{.*\})\n(AGE-SECRET-KEY-1\w{58})$/gm)].map(
    ([, about = '', serverKey]) => ({ ...JSON.parse(about), serverKey }) as Generation,
  );
}

/** It only grows, so that every backup which this folder has known still opens here. */
export async function addToKeyFile(data: string, keyring: Generation[]): Promise<void> {
  const known = await readKeyFile(data);
  const all = merged(known, keyring);
  if (all.length === known.length) return;
  await makePrivateFolder(data);
  const lines = all.map(({ serverKey, ...about }) => `# ${JSON.stringify(about)}\n${serverKey}\n`);
  await writeWhole(keyFile(data), lines.join(''));
}

/** Makes the first generation if there is none, and copies the keyring to the data folder. */
export async function currentGeneration(database: Database, data: string): Promise<Generation> {
  async function settle(sql: Sql): Promise<Generation[]> {
    if ((await readKeyring(sql)).length === 0)
      await saveKeyring(sql, [await newGeneration(await installationOf(sql), new Date().toISOString())]);
    return readKeyring(sql);
  }
  const stored = await database.read(readKeyring);
  const keyring = stored.length > 0 ? stored : await database.write(settle);
  await addToKeyFile(data, keyring);
  return keyring.at(-1) as Generation;
}
