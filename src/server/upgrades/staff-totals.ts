import { outbreakRecord } from '../../domain/outbreaks/outbreak';
import { appendCommit } from '../commits/feed';
import { settleAliasKey } from '../commits/staff-aliases';
import { recountStaff } from '../commits/staff-totals';
import type { Upgrade } from './upgrade';

export const staffTotals: Upgrade = {
  migration: 5,
  summary: "Totalled each outbreak's staff cases",
  async run({ sql, store }) {
    await settleAliasKey(sql);
    const outbreakIds = (await store.all(outbreakRecord)).map(({ id }) => id);
    const writes = await recountStaff(sql, outbreakIds);
    if (writes.length > 0) await appendCommit(sql, writes);
  },
};
