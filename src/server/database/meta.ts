import type { Sql } from './tables';

/** Facts about this database itself. */
type MetaKey = 'purpose' | 'token-secret';

export async function readMeta(sql: Sql, key: MetaKey): Promise<string | undefined> {
  return (await sql.selectFrom('meta').select('value').where('key', '=', key).executeTakeFirst())?.value;
}

/** Stores the value unless there is one already, and returns the one that stands. */
export async function settleMeta(sql: Sql, key: MetaKey, value: string): Promise<string> {
  const existing = await readMeta(sql, key);
  if (existing === undefined) await sql.insertInto('meta').values({ key, value }).execute();
  return existing ?? value;
}
