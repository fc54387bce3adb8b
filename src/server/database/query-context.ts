import { catalogue } from '../../domain/catalogue';
import { seenBy, type QueryContext } from '../../domain/core/query';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { readSettings, type Settings } from '../../domain/settings/settings';
import { SqlStore } from './sql-store';
import type { Sql } from './tables';

/** The records that this user may see, under today's labels. */
export const seenIn = (sql: Sql, user: User): Reader => seenBy(user, new SqlStore(sql));

/** For running a query, or a command's reply, over all of `records`. */
export function queryContext(records: Reader, user: User, now: string, timeZone = 'UTC'): QueryContext {
  return { store: seenBy(user, records), catalogue, user, now, timeZone };
}

export const settingsIn = (sql: Sql): Promise<Settings> => readSettings(new SqlStore(sql));
