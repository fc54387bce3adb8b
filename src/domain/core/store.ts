import type { Collector } from './hook';
import { Problem } from './problem';
import { indexValue, type Id, type Identified, type RecordType, type Stored } from './record';

/** One value, or a range with both ends included. */
export type Match = Id | { from?: string | undefined; to?: string | undefined };

/** Lists come ordered by index value and then by id, both as text. A null field is not found, except an `endDate`. */
export interface Reader {
  readonly catalogue: Collector;
  get<Fields extends Identified>(type: RecordType<Fields>, id: Id): Promise<Stored<Fields> | undefined>;
  find<Fields extends Identified, Index extends string>(
    type: RecordType<Fields, Index>,
    index: NoInfer<Index>,
    match: Match,
  ): Promise<Stored<Fields>[]>;
  all<Fields extends Identified>(type: RecordType<Fields>): Promise<Stored<Fields>[]>;
}

/** What Dexie provides on a tablet and SQL on the server. One contract suite tests both. */
export interface Store extends Reader {
  put(type: RecordType, records: readonly Stored[]): Promise<void>;
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

export function rangeOf(match: Match): Exclude<Match, Id> {
  return typeof match === 'object' ? match : { from: String(match), to: String(match) };
}

export function isMatch(record: Identified, index: string, { from, to }: Exclude<Match, Id>): boolean {
  const value = indexValue(record, index);
  return value !== undefined && value >= (from ?? value) && value <= (to ?? value);
}

/** `find` for records that are already in memory. */
export function findAmong<Row extends Identified>(records: readonly Row[], index: string, match: Match): Row[] {
  const range = rangeOf(match);
  return records
    .filter((record) => isMatch(record, index, range))
    .map((record) => ({ record, value: indexValue(record, index) ?? '', id: String(record.id) }))
    .toSorted((a, b) => compareText(a.value, b.value) || compareText(a.id, b.id))
    .map(({ record }) => record);
}

export function found<Row>(record: Row | undefined): Row {
  if (record === undefined) throw new Problem('not-found');
  return record;
}

export function byId<Row extends Identified>(records: readonly Row[]): Map<Row['id'], Row> {
  return new Map(records.map((record) => [record.id, record]));
}
