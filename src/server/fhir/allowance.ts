import { Problem } from '../../domain/core/problem';
import type { SyncStatus } from '../../domain/integration/records-system';
import { readPlaces } from '../../domain/places/places';
import { dateIn } from '../../domain/time/calendar';
import { readJsonMeta, readMeta, replaceJsonMeta, replaceMeta } from '../database/meta';
import { settingsIn } from '../database/query-context';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import type { Services } from '../http/services';
import { readConnection, type Connection } from './client/connection';
import { askedToWait } from './client/send';

/** How often something may be pulled in one of its facility's days. Only a pull that succeeded counts. */
export interface Allowance {
  key: `sync:${string}`;
  facilityId: number;
  timesADay: number;
}

const syncsOf = async (sql: Sql, { key }: Allowance): Promise<string[]> =>
  (await readJsonMeta<string[]>(sql, key)) ?? [];

/** The connection, unless the integration is off. */
export async function connectionInUse(sql: Sql): Promise<Connection | undefined> {
  return (await settingsIn(sql)).recordsIntegrationEnabled ? readConnection(sql) : undefined;
}

export async function statusOf(sql: Sql, allowance: Allowance, now: string): Promise<SyncStatus> {
  const zone = (await readPlaces(new SqlStore(sql))).timeZone(allowance.facilityId);
  const syncs = await syncsOf(sql, allowance);
  const today = syncs.filter((at) => dateIn(at, zone) === dateIn(now, zone));
  return {
    lastSync: syncs.at(-1) ?? null,
    syncEnabled: today.length < allowance.timesADay && Boolean(await connectionInUse(sql)),
  };
}

export async function useUp(sql: Sql, allowance: Allowance, now: string): Promise<void> {
  await replaceJsonMeta(sql, allowance.key, [...(await syncsOf(sql, allowance)), now].slice(-allowance.timesADay));
}

/** A wait that the records system asks for holds for every pull, not only for the one that heard it. */
export async function unlessAskedToWait<Result>(
  { database, now }: Pick<Services, 'database' | 'now'>,
  pull: () => Promise<Result>,
): Promise<Result> {
  const left = Number(await database.read((sql) => readMeta(sql, 'sync:not-before'))) - Date.parse(now());
  if (left > 0) throw askedToWait(Math.ceil(left / 1000));
  try {
    return await pull();
  } catch (error) {
    const seconds = error instanceof Problem && error.details.retryAfterSeconds;
    if (seconds)
      await database.write((sql) => replaceMeta(sql, 'sync:not-before', String(Date.parse(now()) + seconds * 1000)));
    throw error;
  }
}
