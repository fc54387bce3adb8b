import { catalogue } from '../../domain/catalogue';
import { indexValue, type Id, type Identified, type RecordType, type Stored } from '../../domain/core/record';
import { findAmong, rangeOf, type Match, type Store } from '../../domain/core/store';
import { seal, unseal, type Key, type Sealed } from '../../domain/sync/seal';
import type { Tables } from './account-database';
import { Packs } from './packs';

/** Rows that arrive a few at a time are packed once there are this many. */
const MOST_LOOSE = 500;

/** Stores in one transaction share these, so that each sees what the others have written. */
const packsByTransaction = new WeakMap<Tables, Map<RecordType, Packs>>();

/** Records are sealed. Only their ids and declared indexes lie in the clear. */
export class DexieStore implements Store {
  readonly catalogue = catalogue;
  constructor(
    private readonly tables: Tables,
    private readonly key: Key,
  ) {}

  async get<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Stored<Fields> | undefined> {
    const text = String(id);
    const row = await this.tables.records(type).get(text);
    if (row) return this.open<Fields>([row])[0];
    const packed = await this.packsOf(type).around('id', text, text);
    return packed.find((record) => String(record.id) === text) as Stored<Fields> | undefined;
  }

  async find<Fields extends Identified>(
    type: RecordType<Fields>,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    if (!type.indexes?.includes(index)) return findAmong(await this.all(type), index, match);
    const where = this.tables.records(type).where(index);
    const { from = '', to } = rangeOf(match);
    const range =
      from === to
        ? where.equals(from)
        : to === undefined
          ? where.aboveOrEqual(from)
          : where.between(from, to, true, true);
    return this.withPacked(await range.toArray(), await this.packsOf(type).around(index, from, to), index, match);
  }

  async all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]> {
    return this.withPacked(await this.tables.records(type).toArray(), await this.packsOf(type).around('id'), 'id', {});
  }

  async put(type: RecordType, records: readonly Stored[]): Promise<void> {
    if (records.length === 0) return;
    const ids = records.map(({ id }) => String(id));
    await this.packsOf(type).takeOut(ids);
    if (await this.packsOf(type).add(records)) return this.dropRows(type, ids);
    const rows = records.map((record) => ({
      ...Object.fromEntries((type.indexes ?? []).map((index) => [index, indexValue(record, index)])),
      id: String(record.id),
      sealed: seal(this.key, record),
    }));
    await this.tables.records(type).bulkPut(rows);
  }

  async remove(type: RecordType, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.packsOf(type).takeOut(ids);
    await this.tables.records(type).bulkDelete(ids);
  }

  async tidy(type: RecordType): Promise<void> {
    const rows = this.tables.records(type);
    if (!type.reference && (await rows.count()) >= MOST_LOOSE) await this.put(type, this.open(await rows.toArray()));
  }

  /** Deleting costs by the key, even one that is not there, and in a download nearly none is. */
  private async dropRows(type: RecordType, ids: readonly string[]): Promise<void> {
    const [rows, leaving] = [this.tables.records(type), new Set(ids)];
    await rows.bulkDelete((await rows.toCollection().primaryKeys()).filter((id) => leaving.has(id)));
  }

  private packsOf(type: RecordType): Packs {
    const ofKinds = packsByTransaction.get(this.tables) ?? new Map<RecordType, Packs>();
    const packs = ofKinds.get(type) ?? new Packs(this.tables, this.key, type);
    packsByTransaction.set(this.tables, ofKinds.set(type, packs));
    return packs;
  }

  private withPacked<Fields extends Identified>(
    rows: { sealed: Sealed<Stored> }[],
    packed: Stored[],
    index: string,
    match: Match,
  ): Stored<Fields>[] {
    const loose = this.open<Fields>(rows);
    return packed.length === 0 ? loose : findAmong((packed as Stored<Fields>[]).concat(loose), index, match);
  }

  private open<Fields extends Identified>(rows: { sealed: Sealed<Stored> }[]): Stored<Fields>[] {
    return rows.map((row) => unseal(this.key, row.sealed) as Stored<Fields>);
  }
}
