import { indexValue, type Id, type Identified, type RecordType, type Stored } from '../../domain/core/record';
import { findAmong, type Match, type Store } from '../../domain/core/store';
import type { Tables } from './account-database';
import { seal, unseal, type Key, type Sealed } from './seal';

/** Records are sealed. Only their ids and declared indexes lie in the clear. */
export class DexieStore implements Store {
  constructor(
    private readonly tables: Tables,
    private readonly key: Key,
  ) {}

  async get<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Stored<Fields> | undefined> {
    const row = await this.tables.records(type).get(String(id));
    return row && this.open<Fields>([row])[0];
  }

  async find<Fields extends Identified>(
    type: RecordType<Fields>,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    if (!type.indexes?.includes(index)) return findAmong(await this.all(type), index, match);
    const where = this.tables.records(type).where(index);
    if (typeof match !== 'object') return this.open(await where.equals(String(match)).toArray());
    const { from = '', to } = match;
    return this.open(
      await (to === undefined ? where.aboveOrEqual(from) : where.between(from, to, true, true)).toArray(),
    );
  }

  async all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]> {
    return this.open(await this.tables.records(type).toArray());
  }

  async put(type: RecordType, records: readonly Stored[]): Promise<void> {
    const rows = records.map((record) => ({
      ...Object.fromEntries((type.indexes ?? []).map((index) => [index, indexValue(record, index)])),
      id: String(record.id),
      sealed: seal(this.key, record),
    }));
    await this.tables.records(type).bulkPut(rows);
  }

  private open<Fields extends Identified>(rows: { sealed: Sealed<Stored> }[]): Stored<Fields>[] {
    return rows.map((row) => unseal(this.key, row.sealed) as Stored<Fields>);
  }
}
