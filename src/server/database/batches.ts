/** Keeps a statement well under SQL's limit on bound parameters. */
const ROWS_PER_STATEMENT = 500;

export function* batches<Item>(items: readonly Item[]): Generator<Item[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT) {
    yield items.slice(start, start + ROWS_PER_STATEMENT);
  }
}
