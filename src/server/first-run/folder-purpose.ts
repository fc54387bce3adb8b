import { SETTINGS_ID, settingsRecord } from '../../domain/settings/settings';
import { readMeta, settleMeta } from '../database/meta';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { seedDemo } from '../demo/seed-demo';

/** A folder becomes a demo or real for good: made-up records never mix with real ones, nor does a published password. */
export type Purpose = 'undecided' | 'demo' | 'real';

export async function purposeOf(sql: Sql): Promise<Purpose> {
  const marked = await readMeta(sql, 'purpose');
  if (marked === 'demo') return 'demo';
  return marked || (await new SqlStore(sql).get(settingsRecord, SETTINGS_ID)) ? 'real' : 'undecided';
}

/** Seeds an undecided folder, and leaves any other alone. Returns what the folder then is. */
export async function claimForDemo(sql: Sql, now: string): Promise<Purpose> {
  const purpose = await purposeOf(sql);
  if (purpose !== 'undecided') return purpose;
  await settleMeta(sql, 'purpose', 'demo');
  await seedDemo(sql, now);
  return 'demo';
}
