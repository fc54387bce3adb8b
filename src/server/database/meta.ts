import type { Sql } from './tables';

/** Facts about this database itself. */
export type MetaKey =
  | 'purpose'
  | 'token-secret'
  | 'staff-alias-key'
  | 'single-sign-on'
  | 'language-model'
  | 'backup-keys'
  | 'room-probe'
  | 'records-system'
  | 'records-system-keys'
  | 'mail-server'
  | 'push-keys'
  | 'alert-pass'
  | 'alert-pass-asked'
  | `${'upload' | 'unclaimed' | 'dose' | 'sync' | 'pulled'}:${string}`;

export async function readMeta(sql: Sql, key: MetaKey): Promise<string | undefined> {
  return (await sql.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

export async function readJsonMeta<Value>(sql: Sql, key: MetaKey): Promise<Value | undefined> {
  const stored = await readMeta(sql, key);
  return stored === undefined ? undefined : (JSON.parse(stored) as Value);
}

/** Undefined removes it. */
export async function replaceMeta(sql: Sql, key: MetaKey, value: string | undefined): Promise<void> {
  await sql.deleteFrom('meta').where('key', '=', key).execute();
  if (value !== undefined) await sql.insertInto('meta').values({ key, value }).execute();
}

export const replaceJsonMeta = (sql: Sql, key: MetaKey, value: object | undefined): Promise<void> =>
  replaceMeta(sql, key, value && JSON.stringify(value));

/** Stores the value unless there is one already, and returns the one that stands. */
export async function settleMeta(sql: Sql, key: MetaKey, value: string): Promise<string> {
  const existing = await readMeta(sql, key);
  if (existing === undefined) await sql.insertInto('meta').values({ key, value }).execute();
  return existing ?? value;
}
