import { stayRecord } from '../../domain/census/stay';
import type { Identified, RecordType, Stored } from '../../domain/core/record';
import { Labels } from '../../domain/core/relabel';
import type { Write } from '../../domain/core/staged-store';
import type { Handiwork, History } from '../../domain/imports/corrections/ledger';
import { flagPart, flagPartsOf, flagWrites, type FlagPart } from '../../domain/people/flag-part';
import { personRecord, type Person } from '../../domain/people/person';
import { contentOf } from '../commits/undo-log';
import type { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** A stay is given its end by the next one, which is no edit of it. */
const isAsImported = (type: RecordType, record: Stored, content: string): boolean =>
  contentOf(record) === content ||
  (type.kind === stayRecord.kind && contentOf(Object.assign({}, record, { until: null })) === content);

/** Reads the undo log. `unlogged` holds the writes of this transaction, which are not in it yet. */
export function historyOf(sql: Sql, store: SqlStore, unlogged: readonly Write[]): History {
  const personWith = (flag: Identified): Promise<Person | undefined> =>
    store.get(personRecord, (flag as FlagPart).personId);
  const history: History = {
    /** Goes back through the imports that wrote the record, for as long as each found it as the one before left it. */
    async handiwork<Fields extends Identified>(
      type: RecordType<Fields>,
      record: Fields,
    ): Promise<Handiwork<Fields> | undefined> {
      const { id } = record;
      const person = type.kind === flagPart.kind ? await personWith(record) : undefined;
      const own = (person ? flagWrites(unlogged) : unlogged).find(
        (write) => write.type.kind === type.kind && write.after.id === id,
      );
      const stored = person ? flagPartsOf(person).find((flag) => flag.id === id) : await store.get(type, id);
      let state: Stored | undefined = own ? own.before : stored;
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
      // A flag has its person's stamps, which may be an import's.
      const { updatedBy } = (left && person && (await history.handiwork(personRecord, person))?.left) ?? {};
      return left && { left: { ...left, ...(updatedBy && { updatedBy }) }, isEdit: steps.length > 0 };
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
  return history;
}
