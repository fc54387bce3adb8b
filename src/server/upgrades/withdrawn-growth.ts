import { groupBy } from '../../domain/core/group-by';
import { foundNothing, withoutWithdrawnGrowth } from '../../domain/labs/growth';
import { labRecord, type LabFields } from '../../domain/labs/lab';
import { readLists } from '../../domain/lists/storage';
import type { Upgrade } from './upgrade';

export const withdrawnGrowth: Upgrade = {
  migration: 2,
  summary: 'A result that was corrected to Negative no longer holds what had grown',
  async run({ sql, store, change }) {
    const lists = await readLists(store, 'labResults', 'labProcedures');
    const doubtful = (await store.all(labRecord)).filter(
      (lab) => foundNothing(lab.result, lists) && (lab.organism || lab.colonyCount || lab.susceptibilities.length > 0),
    );
    if (doubtful.length === 0) return;
    // Only the audit trail can tell a count that was left over from one that the laboratory gave with the Negative.
    const trail = await sql
      .selectFrom('audit')
      .select('before')
      .where('kind', '=', labRecord.kind)
      .where('before', 'is not', null)
      .orderBy('id')
      .execute();
    const earlier = groupBy(
      trail.map(({ before }) => JSON.parse(before ?? '') as LabFields),
      ({ id }) => id,
    );
    for (const lab of doubtful) {
      const tested = lab.susceptibilities.length > 0 ? { ...lab, result: 'Positive' } : undefined;
      const found = earlier.get(lab.id)?.findLast(({ result }) => !foundNothing(result, lists)) ?? tested;
      await change((context) => context.store.keepUp(labRecord, withoutWithdrawnGrowth(lab, found, lists, true)));
    }
  },
};
