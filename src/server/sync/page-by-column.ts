import { groupBy } from '../../domain/core/group-by';
import type { Stored } from '../../domain/core/record';
import { toColumns } from '../../domain/sync/columns';
import type { PullPage } from '../../domain/sync/sync-protocol';

/** Moves a page's records into `byColumn`, and leaves in `changes` only those that have gone. */
export function pageByColumn(page: PullPage): PullPage {
  const present = page.changes.filter(({ record }) => record);
  return {
    ...page,
    changes: page.changes.filter(({ record }) => !record),
    byColumn: [...groupBy(present, ({ kind }) => kind)].map(([kind, ofKind]) => ({
      kind,
      columns: toColumns(ofKind.map(({ record }) => record as Stored)),
    })),
  };
}
