import { stayRecord } from '../../domain/census/stay';
import type { Id, Identified, RecordType, Stored } from '../../domain/core/record';
import { Labels } from '../../domain/core/relabel';
import type { Write } from '../../domain/core/staged-store';
import type { Handiwork, History } from '../../domain/imports/corrections/ledger';
import { contentOf } from '../commits/undo-log';
import type { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** A stay is given its end by the next one, which is no edit of it. */
const isAsImported = (type: RecordType, record: Stored, content: string): boolean =>
  contentOf(record) === content ||
  (type.kind === stayRecord.kind && contentOf(Object.assign({}, record, { until: null })) === content);

/** Reads the undo log. `unlogged` holds the writes of this transaction, which are not in it yet. */
export function historyOf(sql: Sql, store: SqlStore, unlogged: readonly Write[]): History {
  return {
    /** Goes back through the imports that wrote the record, for as long as each found it as the one before left it. */
    async handiwork<Fields extends Identified>(
      type: RecordType<Fields>,
      id: Id,
    ): Promise<Handiwork<Fields> | undefined> {
      const own = unlogged.find((write) => write.type.kind === type.kind && write.after.id === id);
      let state: Stored | undefined = own ? own.before : await store.get(type, id);
      const logged = await sql
        .selectFrom('import_writes')
        .select(['before', 'content'])
        .where('kind', '=', type.kind)
        .where('record_id', '=', String(id))
        .execute();
      const steps = logged
        .map(({ before, content }) => ({ before: before ? (JSON.parse(before) as Stored) : undefined, content }))
        .toSorted((a, b) => (a.before?.revision ?? 0) - (b.before?.revision ?? 0));
      while (state && isAsImported(type, state, steps.at(-1)?.content ?? '')) state = steps.pop()?.before;
      const left = await new Labels(store).readOne(type, state as Stored<Fields> | undefined);
      return left && { left, isEdit: steps.length > 0 };
    },

    async origins({ kind }) {
      const added = await sql
        .selectFrom('import_writes')
        .select(['record_id', 'import_id'])
        .where('kind', '=', kind)
        .where('before', 'is', null)
        .execute();
      return new Map(added.map((row) => [row.record_id, row.import_id]));
    },
  };
}
