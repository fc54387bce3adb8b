const BATCH = 200;

/** The seeds that `SEEDS` names, in batches. Without it, the npm script of this name runs 10,000. */
export function seedBatches({ script, usually }) {
  const range = process.env.SEEDS ?? `1-${process.env.npm_lifecycle_event === script ? 10_000 : usually}`;
  const [first, last = first] = range.split('-').map(Number);
  if (!/^\d+(-\d+)?$/.test(range) || last < first) throw new Error('Give SEEDS as a number or a range, such as 1-500');
  const size = last - first + 1;
  const batches = Array.from({ length: Math.ceil(size / BATCH) }, (_, at) => [
    first + at * BATCH,
    Math.min(first + (at + 1) * BATCH - 1, last),
  ]);
  return { batches, size };
}
