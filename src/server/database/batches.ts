/** Keeps a statement well under SQL's limit on bound parameters. */
const ROWS_PER_STATEMENT = 500;

export function* batches<Item>(items: readonly Item[], size = ROWS_PER_STATEMENT): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) {
    yield items.slice(start, start + size);
  }
}
