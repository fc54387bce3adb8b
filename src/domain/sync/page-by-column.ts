import { groupBy } from '../core/group-by';
import type { Stored } from '../core/record';
import { fromColumns, toColumns, type Columns } from './columns';
import type { PullPage } from './sync-protocol';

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

export function recordsByColumn({ kind, columns }: { kind: string; columns: Columns }): PullPage['changes'] {
  return (fromColumns(columns) as Stored[]).map((record) => ({ kind, id: String(record.id), record }));
}
