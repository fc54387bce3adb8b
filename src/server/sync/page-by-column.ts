import { recordTypes } from '../../domain/catalogue';
import { groupBy } from '../../domain/core/group-by';
import type { Stored } from '../../domain/core/record';
import { toColumns } from '../../domain/sync/columns';
import { toCompact } from '../../domain/sync/compact';
import { inPacks } from '../../domain/sync/in-packs';
import type { PullPage } from '../../domain/sync/sync-protocol';

type Group = NonNullable<PullPage['byColumn']>[number];

/** Moves a page's records into `byColumn`, and leaves in `changes` only those that have gone. */
export function pageByColumn(page: PullPage, { compact = false } = {}): PullPage {
  const present = page.changes.filter(({ record }) => record);
  return {
    ...page,
    changes: page.changes.filter(({ record }) => !record),
    byColumn: [...groupBy(present, ({ kind }) => kind)].flatMap<Group>(([kind, ofKind]) => {
      const records = ofKind.map(({ record }) => record as Stored);
      return compact && recordTypes.get(kind)?.compact
        ? inPacks(records).map((pack) => ({ kind, columns: toCompact(pack), compact }))
        : { kind, columns: toColumns(records) };
    }),
  };
}
