import { groupBy } from './group-by';
import { firstHolderOf, holderOf, LONG_AGO, type Labelled } from './labels';
import { LongListMemo } from './long-list-memo';
import type { Identified, RecordType, Stored } from './record';
import { isPlainObject } from './route';
import type { Reader } from './store';

/**
 * A record refers to a list entry by the label that it was written with. That label stands for the first entry that
 * ever had it, which no later rename can change. Where a later holder is meant, the record notes its id in `entryIds`.
 */

type Entry = Labelled & { siteId?: number | undefined };

export interface LabelField {
  /** Lists on the way are gone through item by item. */
  path: readonly string[];
  list: string;
  read: (store: Reader) => Promise<Entry[]>;
  /** For an input that has no `siteId`: the site whose entries are meant. */
  siteIn?: (input: unknown, store: Reader) => Promise<number | undefined>;
}

type Change = (label: string, field: LabelField, siteId: unknown) => string;

/** Copies only what it changes. An edit's starting values, `from`, hold the same fields as the edit. */
function changeAt(value: unknown, field: LabelField, change: Change, depth = 0, siteId?: unknown): unknown {
  if (Array.isArray(value) && value.length > 0) {
    const items = value.map((item) => changeAt(item, field, change, depth, siteId));
    return items.some((item, at) => item !== value[at]) ? items : value;
  }
  const key = field.path[depth];
  if (key === undefined) return typeof value === 'string' ? change(value, field, siteId) : value;
  if (!isPlainObject(value)) return value;
  if (value[key] === null && value.from === undefined) return value;
  const site = value.siteId ?? siteId;
  const inner = changeAt(value[key], field, change, depth + 1, site);
  const changed = inner === value[key] ? value : { ...value, [key]: inner };
  if (!isPlainObject(value.from)) return changed;
  // A starting value is named by its field, or by a whole path such as `rows.0.result`.
  const from = Object.entries(value.from).map(([name, started]) => {
    const steps = name.split('.').filter((step) => !/^\d+$/.test(step));
    const isOnPath = steps.every((step, at) => step === field.path[depth + at]);
    return [name, isOnPath ? changeAt(started, field, change, depth + steps.length, site) : started] as const;
  });
  return { ...changed, from: Object.fromEntries(from) };
}

export function changeLabels<Value>(value: Value, fields: readonly LabelField[], change: Change): Value {
  return fields.reduce((changed, field) => changeAt(changed, field, change) as Value, value);
}

/** An infection type's name is unique only within its site. */
export function entriesAt<Each extends Entry>(entries: readonly Each[], siteId: unknown): Each[] {
  return entries.filter((entry) => entry.siteId === undefined || typeof siteId !== 'number' || entry.siteId === siteId);
}

/** Where the site is not known, one site's rename must not take a name from another site that still uses it. */
function meantAmong(entries: Entry[], label: string, pick: (entries: Entry[]) => Entry | undefined): string {
  const bySite = [...groupBy(entries, ({ siteId }) => siteId).values()];
  if (bySite.length > 1 && bySite.some((ofSite) => pick(ofSite)?.displayText === label)) return label;
  return pick(entries)?.displayText ?? label;
}

export const labelKey = (list: string, label: string): string => `${list}/${label}`;

function within<Key, Inner, Value>(maps: Map<Key, Map<Inner, Value>>, key: Key): Map<Inner, Value> {
  let map = maps.get(key);
  if (!map) maps.set(key, (map = new Map<Inner, Value>()));
  return map;
}

const relabellings = new LongListMemo();

/** For one command or query. It reads each list once, and awaits nothing but the store. */
export class Labels {
  private readonly lists = new Map<string, Entry[]>();
  private readonly today = new Map<LabelField, Map<unknown, Map<string, string>>>();

  constructor(private readonly store: Reader) {}

  /** Stored records, with today's labels. */
  async read<Fields extends Identified>(
    type: RecordType<Fields>,
    records: Stored<Fields>[],
  ): Promise<Stored<Fields>[]> {
    const { labels } = type;
    if (!labels || records.length === 0) return records;
    await this.load(labels);
    const relabel = (stored: Stored<Fields>): Stored<Fields> => {
      if (!stored.entryIds) return changeLabels(stored, labels, this.ofFirstHolder);
      const { entryIds, ...record } = stored;
      return changeLabels(record as Stored<Fields>, labels, (label, field, siteId) => {
        const noted = this.entries(field, siteId).find(({ id }) => id === entryIds[labelKey(field.list, label)]);
        return noted?.displayText ?? this.ofFirstHolder(label, field, siteId);
      });
    };
    return relabellings.of(
      records,
      () => labels.map(({ list }) => this.lists.get(list)),
      () => records.map(relabel),
    );
  }

  async readOne<Fields extends Identified>(
    type: RecordType<Fields>,
    record: Stored<Fields> | undefined,
  ): Promise<Stored<Fields> | undefined> {
    return record && type.labels ? (await this.read(type, [record]))[0] : record;
  }

  /** A record with today's labels, as it is to be stored. */
  async noted<Fields extends Identified>(type: RecordType<Fields>, record: Stored<Fields>): Promise<Stored<Fields>> {
    if (!type.labels) return record;
    await this.load(type.labels);
    const entryIds: Record<string, number> = {};
    const spelled = changeLabels(record, type.labels, (label, field, siteId) => {
      const entries = this.entries(field, siteId);
      const entry = holderOf(entries, label);
      if (!entry) return label;
      if (firstHolderOf(entries, entry.displayText) !== entry)
        entryIds[labelKey(field.list, entry.displayText)] = entry.id;
      return entry.displayText;
    });
    return Object.keys(entryIds).length > 0 ? { ...spelled, entryIds } : spelled;
  }

  /** An input with today's labels. With `asOf`, its author knew of no rename after that instant. */
  async inInput<Input>(fields: readonly LabelField[] | undefined, input: Input, asOf?: string): Promise<Input> {
    if (!fields) return input;
    await this.load(fields);
    let changed = input;
    for (const field of fields) {
      const given = await field.siteIn?.(changed, this.store);
      changed = changeLabels(changed, [field], (label, _, siteId) =>
        meantAmong(
          this.entries(field, siteId ?? given),
          label,
          (entries) => (asOf ? firstHolderOf(entries, label, asOf) : undefined) ?? holderOf(entries, label),
        ),
      );
    }
    return changed;
  }

  /** The instant of the latest rename in the lists that have been read. */
  lastRename(): string {
    const renames = [...this.lists.values()].flat().flatMap(({ formerNames = [] }) => formerNames);
    return renames.reduce((last, { until }) => (until > last ? until : last), LONG_AGO);
  }

  private async load(fields: readonly LabelField[]): Promise<void> {
    for (const { list, read } of fields) if (!this.lists.has(list)) this.lists.set(list, await read(this.store));
  }

  private entries({ list }: LabelField, siteId: unknown): Entry[] {
    return entriesAt(this.lists.get(list) ?? [], siteId);
  }

  private readonly ofFirstHolder: Change = (label, field, siteId) => {
    // This runs for every label of every record that is read, so it builds no key.
    const known = within(within(this.today, field), siteId);
    let today = known.get(label);
    if (today === undefined) {
      today = meantAmong(this.entries(field, siteId), label, (entries) => firstHolderOf(entries, label));
      known.set(label, today);
    }
    return today;
  };
}

/** Every record that is read through it has today's labels. Each list is the caller's own to change. */
export function relabelled(store: Reader): Reader {
  const labels = new Labels(store);
  return {
    catalogue: store.catalogue,
    get: async (type, id) => labels.readOne(type, await store.get(type, id)),
    find: async (type, index, match) => (await labels.read(type, await store.find(type, index, match))).slice(),
    all: async (type) => (await labels.read(type, await store.all(type))).slice(),
  };
}
