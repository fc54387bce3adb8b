import { SETTINGS_ID, settingsRecord } from '../../domain/settings/settings';
import { readMeta } from './meta';
import { SqlStore } from './sql-store';
import type { Sql } from './tables';

/** A folder becomes a demo or real for good: made-up records never mix with real ones, nor does a published password. */
export type Purpose = 'undecided' | 'demo' | 'real';

export async function purposeOf(sql: Sql): Promise<Purpose> {
  const marked = await readMeta(sql, 'purpose');
  if (marked === 'demo') return 'demo';
  return marked || (await new SqlStore(sql).get(settingsRecord, SETTINGS_ID)) ? 'real' : 'undecided';
}
