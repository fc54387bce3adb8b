import { dateIn } from '../../domain/core/calendar';
import type { SyncStatus } from '../../domain/integration/records-system';
import { readPlaces } from '../../domain/organization/reference';
import { readSettings } from '../../domain/organization/settings';
import { readMeta, replaceMeta } from '../database/meta';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { readConnection } from './client';

/** How often something may be pulled in one of its facility's days. Only a pull that succeeded counts. */
export interface Allowance {
  key: `sync:${string}`;
  facilityId: number;
  timesADay: number;
}

const syncsOf = async (sql: Sql, { key }: Allowance): Promise<string[]> =>
  JSON.parse((await readMeta(sql, key)) ?? '[]') as string[];

export async function isConnected(sql: Sql): Promise<boolean> {
  return (await readSettings(new SqlStore(sql))).recordsIntegrationEnabled && Boolean(await readConnection(sql));
}

export async function statusOf(sql: Sql, allowance: Allowance, now: string): Promise<SyncStatus> {
  const [syncs, zone] = [
    await syncsOf(sql, allowance),
    (await readPlaces(new SqlStore(sql))).timeZone(allowance.facilityId),
  ];
  const today = syncs.filter((at) => dateIn(at, zone) === dateIn(now, zone));
  return {
    lastSync: syncs.at(-1) ?? null,
    syncEnabled: today.length < allowance.timesADay && (await isConnected(sql)),
  };
}

export async function useUp(sql: Sql, allowance: Allowance, now: string): Promise<void> {
  await replaceMeta(
    sql,
    allowance.key,
    JSON.stringify([...(await syncsOf(sql, allowance)), now].slice(-allowance.timesADay)),
  );
}
