import { indexValue, type RecordType, type Stored } from '../../domain/core/record';
import { hashOf } from '../../domain/core/staged-store';
import { toColumns } from '../../domain/sync/columns';
import { recordsOf, toCompact, type CompactColumns } from '../../domain/sync/compact';
import { inPacks } from '../../domain/sync/in-packs';
import { seal, unseal, type Key } from '../../domain/sync/seal';
import type { PackLabel, Tables } from './account-database';

/**
 * IndexedDB charges by the row, so records that arrive together are sealed together. A record is in one pack or in its
 * own row, never both: writing one takes it out of its pack first.
 */

const FEWEST = 25;

const idOf = ({ id }: Stored): string => String(id);
const least = (a: string, b: string): string => (a < b ? a : b);
const most = (a: string, b: string): string => (a > b ? a : b);

/** By its first record, each pack that the server sent in compact form. */
const arrivals = new WeakMap<Stored, { records: readonly Stored[]; columns: CompactColumns }>();

/** Reads a pack from the server. If the same records are then packed together, they need not be encoded again. */
export function readCompactPack(columns: CompactColumns): Stored[] {
  const records = recordsOf(columns, true);
  if (records[0]) arrivals.set(records[0], { records, columns });
  return records;
}

function compactPackOf(records: readonly Stored[]): CompactColumns {
  const arrived = records[0] && arrivals.get(records[0]);
  const isWhole =
    arrived?.records.length === records.length && records.every((each, at) => each === arrived.records[at]);
  return isWhole ? arrived.columns : toCompact(records);
}

/** The packs of one kind, within one transaction. */
export class Packs {
  // A list looks up many records, mostly in the same few packs.
  private readonly opened = new Map<string, Stored[]>();
  private readonly labelled = new Map<string, { from: string; labels: PackLabel[] }>();

  constructor(
    private readonly tables: Tables,
    private readonly key: Key,
    private readonly type: RecordType,
  ) {}

  /** Every record of the packs that may have a value of this index in the range. */
  async around(index: string, from = '', to?: string): Promise<Stored[]> {
    const labels =
      from === to
        ? await this.holding(index, [from])
        : (await this.reaching(index, from)).filter(
            ({ spans }) => to === undefined || (spans[index]?.first ?? '') <= to,
          );
    return ([] as Stored[]).concat(...(await this.open(labels)));
  }

  async takeOut(ids: readonly string[]): Promise<void> {
    const labels = await this.holding('id', ids);
    if (labels.length === 0) return;
    const leaving = new Set(ids);
    for (const [at, records] of (await this.open(labels)).entries()) {
      const staying = records.filter((record) => !leaving.has(idOf(record)));
      if (staying.length === records.length) continue;
      await this.drop(labels.slice(at, at + 1).map(({ name }) => name));
      if (staying.length > 0) await this.write(staying);
    }
  }

  /** Packs records that are in no pack yet, if there are enough. */
  async add(records: readonly Stored[]): Promise<boolean> {
    if (this.type.reference || records.length < FEWEST) return false;
    await Promise.all(inPacks(records).map((pack) => this.write(pack)));
    return true;
  }

  /** A UUIDv7 begins with its time, so a new record's id lies past most packs, and saving it reads few labels. */
  private async reaching(index: string, from: string): Promise<PackLabel[]> {
    if (this.type.reference) return [];
    const known = this.labelled.get(index);
    if (known && known.from <= from) return known.labels.filter(({ spans }) => (spans[index]?.last ?? '') >= from);
    const prefix = `${this.type.kind} ${index} `;
    const labels = await this.tables.packLabels
      .where('ends')
      .between(prefix + from, `${prefix}\uffff`)
      .toArray();
    this.labelled.set(index, { from, labels });
    return labels;
  }

  private async holding(index: string, values: readonly string[]): Promise<PackLabel[]> {
    const labels = values.length > 0 ? await this.reaching(index, values.reduce(least)) : [];
    const wanted = new Set(labels.length > 0 ? values.map(hashOf) : []);
    const [only = 0] = wanted;
    return labels.filter(({ spans }) => {
      const hashes = spans[index]?.hashes;
      return wanted.size === 1 ? hashes?.includes(only) : hashes?.some((hash) => wanted.has(hash));
    });
  }

  private async open(labels: readonly PackLabel[]): Promise<Stored[][]> {
    const closed = labels.map(({ name }) => name).filter((name) => !this.opened.has(name));
    for (const pack of closed.length > 0 ? await this.tables.packs.bulkGet(closed) : [])
      if (pack && !this.opened.has(pack.name))
        this.opened.set(pack.name, recordsOf(unseal(this.key, pack.sealed), this.type.compact));
    return labels.map(({ name }) => this.opened.get(name) ?? []);
  }

  private async drop(names: string[]): Promise<void> {
    await Promise.all([this.tables.packs.bulkDelete(names), this.tables.packLabels.bulkDelete(names)]);
    for (const name of names) this.opened.delete(name);
    this.labelled.clear();
  }

  private async write(records: Stored[]): Promise<void> {
    const { kind, indexes = [], compact } = this.type;
    const label: PackLabel = { name: `${kind}/${records.map(idOf).reduce(most)}`, ends: [], spans: {} };
    for (const index of ['id', ...indexes]) {
      const values = [...new Set(records.map((record) => indexValue(record, index)))].filter(
        (value) => value !== undefined,
      );
      if (values.length === 0) continue;
      const last = values.reduce(most);
      label.spans[index] = { first: values.reduce(least), last, hashes: Uint32Array.from(values.map(hashOf)) };
      label.ends.push(`${kind} ${index} ${last}`);
    }
    await Promise.all([
      this.tables.packLabels.put(label),
      this.tables.packs.put({
        name: label.name,
        sealed: seal(this.key, (compact ? compactPackOf : toColumns)(records)),
      }),
    ]);
    this.labelled.clear();
  }
}
