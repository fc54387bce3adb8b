import type { BedMove } from '../kind';

/**
 * The groups in which each waits for another's bed, as when two residents swap. In each, a member wants the bed of the
 * one before, and the first wants the last one's.
 */
export function ringsAmong<Item>(items: readonly Item[], moveOf: (item: Item) => BedMove | undefined): Item[][] {
  // Of two who want one bed, the earlier row gets it.
  const wanting = new Map(items.toReversed().map((item) => [moveOf(item)?.to, item]));
  wanting.delete(undefined);
  const [seen, rings] = [new Set<Item>(), [] as Item[][]];
  for (const first of items) {
    const path: Item[] = [];
    let next: Item | undefined = first;
    for (; next && !seen.has(next); next = wanting.get(moveOf(next)?.from)) {
      seen.add(next);
      path.push(next);
    }
    if (next && path.includes(next)) rings.push(path.slice(path.indexOf(next)));
  }
  return rings;
}
