/** Below this, working it out again costs less than describing what it rests on. */
const LONG = 500;

/**
 * Remembers what was worked out from a long, frozen list. A tablet keeps its unsealed records in those between queries,
 * so a scroll or a filter need not go through them all again. The result is frozen too.
 */
export class LongListMemo {
  private readonly known = new WeakMap<readonly unknown[], { restsOn: string; result: unknown[] }>();

  /** `restsOn` gives everything else that the result depends on. */
  of<Item>(list: readonly Item[], restsOn: () => unknown, work: () => Item[]): Item[] {
    if (list.length < LONG || !Object.isFrozen(list)) return work();
    const [last, now] = [this.known.get(list), JSON.stringify(restsOn())];
    const result = last?.restsOn === now ? (last.result as Item[]) : work();
    this.known.set(list, { restsOn: now, result });
    Object.freeze(result);
    return result;
  }
}
