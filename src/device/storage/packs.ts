import { indexValue, type RecordType, type Stored } from '../../domain/core/record';
import { compareText } from '../../domain/core/store';
import { checksum } from '../../domain/core/staged-store';
import type { PackLabel, Tables } from './account-database';
import { seal, unseal, type Key } from './seal';

/**
 * IndexedDB charges by the row, so audits, which are most of a home's records, are sealed hundreds at a time. A record
 * is in one pack or in its own row, never both: writing one takes it out of its pack first.
 */

const [FEWEST, MOST] = [100, 500];

/** These are found only by id and by date. */
export const isPacked = ({ indexes }: RecordType): boolean => indexes?.join() === 'date';

const idOf = ({ id }: Stored): string => String(id);
const dateOf = (record: Stored): string => indexValue(record, 'date') ?? '';
const hashOf = (id: string): number => Number.parseInt(checksum(id), 36);

/** A UUIDv7 begins with its time, so a new record's id lies past every pack, and saving it opens none. */
const mayBePacked = (record: Stored): boolean => idOf(record).charAt(14) === '7' && dateOf(record) !== '';

export class Packs {
  constructor(
    private readonly tables: Tables,
    private readonly key: Key,
    private readonly type: RecordType,
  ) {}

  /** Every record of the packs that reach into these dates. */
  async between(from = '', to = '9999'): Promise<Stored[]> {
    const labels = await this.past('lastDate', from);
    return (await this.open(labels.filter(({ firstDate }) => firstDate <= to))).flat();
  }

  async get(id: string): Promise<Stored | undefined> {
    return (await this.open(await this.holding([id]))).flat().find((record) => idOf(record) === id);
  }

  async takeOut(ids: readonly string[]): Promise<void> {
    const [labels, leaving] = [await this.holding(ids), new Set(ids)];
    for (const [at, records] of (await this.open(labels)).entries()) {
      await this.drop(labels.slice(at, at + 1));
      await this.write(records.filter((record) => !leaving.has(idOf(record))));
    }
  }

  /** Packs records that are in no pack yet, if there are enough. Resolves to the rest. */
  async add(records: readonly Stored[]): Promise<readonly Stored[]> {
    const sorted = records.filter(mayBePacked).toSorted((a, b) => compareText(dateOf(a), dateOf(b)));
    if (sorted.length < FEWEST) return records;
    const size = Math.ceil(sorted.length / Math.ceil(sorted.length / MOST));
    await Promise.all(
      Array.from({ length: Math.ceil(sorted.length / size) }, (_, at) =>
        this.write(sorted.slice(at * size, (at + 1) * size)),
      ),
    );
    return records.filter((record) => !mayBePacked(record));
  }

  private past(index: 'lastId' | 'lastDate', least: string): Promise<PackLabel[]> {
    const { kind } = this.type;
    return this.tables.packLabels.where(`[kind+${index}]`).between([kind, least], [kind, '\uffff']).toArray();
  }

  private async holding(ids: readonly string[]): Promise<PackLabel[]> {
    if (ids.length === 0) return [];
    const labels = await this.past(
      'lastId',
      ids.reduce((least, id) => (id < least ? id : least)),
    );
    const wanted = new Set(labels.length > 0 ? ids.map(hashOf) : []);
    return labels.filter(({ hashes }) => hashes.some((hash) => wanted.has(hash)));
  }

  private async open(labels: readonly PackLabel[]): Promise<Stored[][]> {
    if (labels.length === 0) return [];
    const packs = await this.tables.packs.bulkGet(labels.map(({ name }) => name));
    return packs.map((pack) => (pack ? unseal(this.key, pack.sealed) : []));
  }

  private async drop(labels: readonly PackLabel[]): Promise<void> {
    const names = labels.map(({ name }) => name);
    await Promise.all([this.tables.packs.bulkDelete(names), this.tables.packLabels.bulkDelete(names)]);
  }

  private async write(records: Stored[]): Promise<void> {
    const [first, last] = [records[0], records.at(-1)];
    if (!first || !last) return;
    const [{ kind }, ids] = [this.type, records.map(idOf)];
    const lastId = ids.reduce((most, id) => (id > most ? id : most));
    const label = {
      name: `${kind}/${lastId}`,
      kind,
      lastId,
      firstDate: dateOf(first),
      lastDate: dateOf(last),
      hashes: Uint32Array.from(ids, hashOf),
    };
    await Promise.all([
      this.tables.packLabels.put(label),
      this.tables.packs.put({ name: label.name, sealed: seal(this.key, records) }),
    ]);
  }
}
