import type { Identified, RecordType, Stored } from '../../domain/core/record';
import { isMatch, rangeOf, type Match, type Reader } from '../../domain/core/store';

interface Kept {
  from: string;
  to: string | undefined;
  records: Stored[];
}

const RANGES_KEPT = 2;

/** Unsealing is most of a query's cost, so the latest ranges of each index stay until their kind changes. */
export class KeptRecords {
  private readonly kinds = new Map<RecordType, { revision: number; ranges: Map<string, Kept[]> }>();

  async find<Fields extends Identified>(
    store: Reader,
    type: RecordType<Fields>,
    revision: number,
    index: string,
    match: Match,
  ): Promise<Stored<Fields>[]> {
    const ranges = this.rangesOf(type, revision);
    const { from = '', to } = rangeOf(match);
    const known = ranges.get(index) ?? [];
    const covering = known.find((kept) => kept.from <= from && (kept.to === undefined || (to ?? '\uffff') <= kept.to));
    if (covering) {
      const records = covering.records as Stored<Fields>[];
      if (covering.from === from && covering.to === to) return records;
      // One value is found sooner through the index than by a scan of all that is kept.
      if (from !== to) return records.filter((record) => isMatch(record, index, { from, to }));
    }
    const records = await (index === 'id' ? store.all(type) : store.find(type, index, match));
    if (!covering) ranges.set(index, [{ from, to, records }, ...known].slice(0, RANGES_KEPT));
    // So that what a query works out from them can be kept too. See `LongListMemo`.
    Object.freeze(records);
    return records;
  }

  private rangesOf(type: RecordType, revision: number): Map<string, Kept[]> {
    const kind = this.kinds.get(type);
    const ranges = kind?.revision === revision ? kind.ranges : new Map<string, Kept[]>();
    this.kinds.set(type, { revision, ranges });
    return ranges;
  }
}
