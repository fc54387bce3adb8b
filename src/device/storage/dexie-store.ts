import { indexValue, type Id, type Identified, type RecordType, type Stored } from '../../domain/core/record';
import { findAmong, type Match, type Store } from '../../domain/core/store';
import type { Tables } from './account-database';
import { isPacked, Packs } from './packs';
import { seal, unseal, type Key, type Sealed } from './seal';

/** Rows that arrive a few at a time are packed once there are this many. */
const MOST_LOOSE = 500;

/** Records are sealed. Only their ids and declared indexes lie in the clear. */
export class DexieStore implements Store {
  constructor(
    private readonly tables: Tables,
    private readonly key: Key,
  ) {}

  async get<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Stored<Fields> | undefined> {
    const row = await this.tables.records(type).get(String(id));
    if (row || !isPacked(type)) return row && this.open<Fields>([row])[0];
    return (await this.packsOf(type).get(String(id))) as Stored<Fields> | undefined;
  }

  async find<Fields extends Identified>(
    type: RecordType<Fields>,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    if (!type.indexes?.includes(index)) return findAmong(await this.all(type), index, match);
    const where = this.tables.records(type).where(index);
    const { from = '', to } = typeof match === 'object' ? match : { from: String(match), to: String(match) };
    const range =
      from === to
        ? where.equals(from)
        : to === undefined
          ? where.aboveOrEqual(from)
          : where.between(from, to, true, true);
    const loose = this.open<Fields>(await range.toArray());
    if (!isPacked(type)) return loose;
    return findAmong(loose.concat((await this.packsOf(type).between(from, to)) as Stored<Fields>[]), index, match);
  }

  async all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]> {
    const loose = this.open<Fields>(await this.tables.records(type).toArray());
    if (!isPacked(type)) return loose;
    return findAmong(loose.concat((await this.packsOf(type).between()) as Stored<Fields>[]), 'id', {});
  }

  async put(type: RecordType, records: readonly Stored[]): Promise<void> {
    if (records.length === 0) return;
    const ids = records.map(({ id }) => String(id));
    if (isPacked(type)) await this.packsOf(type).takeOut(ids);
    const loose = isPacked(type) ? await this.packsOf(type).add(records) : records;
    if (loose.length < records.length) await this.dropRows(type, ids);
    const rows = loose.map((record) => ({
      ...Object.fromEntries((type.indexes ?? []).map((index) => [index, indexValue(record, index)])),
      id: String(record.id),
      sealed: seal(this.key, record),
    }));
    await this.tables.records(type).bulkPut(rows);
  }

  async remove(type: RecordType, ids: string[]): Promise<void> {
    if (ids.length === 0) return;
    if (isPacked(type)) await this.packsOf(type).takeOut(ids);
    await this.tables.records(type).bulkDelete(ids);
  }

  async tidy(type: RecordType): Promise<void> {
    const rows = this.tables.records(type);
    if (!isPacked(type) || (await rows.count()) < MOST_LOOSE) return;
    const packable = (await rows.toCollection().primaryKeys()).filter((id) => id.charAt(14) === '7');
    if (packable.length >= MOST_LOOSE)
      await this.put(type, this.open((await rows.bulkGet(packable)).flatMap((row) => row ?? [])));
  }

  /** Deleting costs by the key, even one that is not there, and in a download nearly none is. */
  private async dropRows(type: RecordType, ids: readonly string[]): Promise<void> {
    const [rows, leaving] = [this.tables.records(type), new Set(ids)];
    await rows.bulkDelete((await rows.toCollection().primaryKeys()).filter((id) => leaving.has(id)));
  }

  private packsOf(type: RecordType): Packs {
    return new Packs(this.tables, this.key, type);
  }

  private open<Fields extends Identified>(rows: { sealed: Sealed<Stored> }[]): Stored<Fields>[] {
    return rows.map((row) => unseal(this.key, row.sealed) as Stored<Fields>);
  }
}
