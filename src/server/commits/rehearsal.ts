import { catalogue } from '../../domain/catalogue';
import { groupBy } from '../../domain/core/group-by';
import { recordKey, type Identified, type RecordType, type Stored } from '../../domain/core/record';
import type { Write } from '../../domain/core/staged-store';
import { findAmong, type Match, type Reader } from '../../domain/core/store';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';
import { headCommit } from './feed';

/** Notes what a command reads before the write lock is taken, to tell under the lock whether it would read the same. */
export class WatchedReads implements Reader {
  readonly catalogue = catalogue;
  /** Those that were asked for and not found too. */
  private readonly keys = new Set<string>();
  private readonly wholeKinds = new Set<string>();
  private readonly searches = new Map<RecordType, { index: string; match: Match }[]>();

  private constructor(
    private readonly store: Reader,
    private readonly position: number,
  ) {}

  static async from(sql: Sql): Promise<WatchedReads> {
    return new WatchedReads(new SqlStore(sql).keepingLists(), (await headCommit(sql)).lastPosition);
  }

  get<Fields extends Identified>(type: RecordType<Fields>, id: string | number): Promise<Stored<Fields> | undefined> {
    this.keys.add(recordKey(type.kind, id));
    return this.store.get(type, id);
  }

  async find<Fields extends Identified>(
    type: RecordType<Fields>,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    const records = await this.store.find(type, index, match);
    for (const { id } of records) this.keys.add(recordKey(type.kind, id));
    const searches = this.searches.get(type) ?? [];
    this.searches.set(type, searches);
    searches.push({ index, match });
    return records;
  }

  all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]> {
    this.wholeKinds.add(type.kind);
    return this.store.all(type);
  }

  /** Every change to a record passes through the feed. */
  async areUnchanged(sql: Sql): Promise<boolean> {
    const changes = await sql
      .selectFrom('feed')
      .select(['kind', 'record_id'])
      .where('position', '>', this.position)
      .execute();
    if (changes.some(({ kind, record_id }) => this.wholeKinds.has(kind) || this.keys.has(recordKey(kind, record_id))))
      return false;
    const byKind = groupBy(changes, ({ kind }) => kind);
    for (const [type, searches] of this.searches) {
      const ids = (byKind.get(type.kind) ?? []).map(({ record_id }) => record_id);
      const changed = await new SqlStore(sql).getMany(type, ids);
      if (changed.length > 0 && searches.some(({ index, match }) => findAmong(changed, index, match).length > 0))
        return false;
    }
    return true;
  }
}

/** The store as it will be once these writes are in it. */
export function afterWrites(store: Reader, writes: readonly Write[]): Reader {
  const written = new Map(writes.map((write) => [recordKey(write.type.kind, write.after.id), write]));
  const byKind = groupBy([...written.values()], ({ type }) => type.kind);
  const overlay = <Fields extends Identified>(type: RecordType<Fields>, stored: Stored<Fields>[]): Stored<Fields>[] => [
    ...stored.filter(({ id }) => !written.has(recordKey(type.kind, id))),
    ...(byKind.get(type.kind) ?? []).map(({ after }) => after as Stored<Fields>),
  ];
  return {
    catalogue,
    get: async (type, id) => (written.get(recordKey(type.kind, id))?.after as never) ?? store.get(type, id),
    find: async (type, index, match) => findAmong(overlay(type, await store.find(type, index, match)), index, match),
    all: async (type) => findAmong(overlay(type, await store.all(type)), 'id', {}),
  };
}
