import { z } from 'zod';

const MAX_PAGE_SIZE = 1_000_000;

export function pagingInput(defaultSize: number): { page: z.ZodDefault<z.ZodInt>; size: z.ZodDefault<z.ZodInt> } {
  return {
    page: z.int().nonnegative().default(1).describe('Counts from 1; 0 also gives the first page'),
    size: z.int().min(1).max(MAX_PAGE_SIZE).default(defaultSize),
  };
}

const pageTotals = z.object({ totalElements: z.int(), totalPages: z.int(), number: z.int(), last: z.boolean() });

export type Page<Row> = z.infer<typeof pageTotals> & { content: Row[] };

export function pageSchema<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<typeof pageTotals.shape & { content: z.ZodArray<Row> }> {
  return pageTotals.extend({ content: z.array(row) });
}

/** Cuts one page from a sorted list, and builds rows for that page alone. */
export function pageOf<Item, Row>(
  items: readonly Item[],
  { page, size }: { page: number; size: number },
  toRow: (item: Item) => Row,
): Page<Row> {
  const number = Math.max(page, 1);
  const totalPages = Math.ceil(items.length / size);
  const content = items.slice((number - 1) * size, number * size).map(toRow);
  return { content, totalElements: items.length, totalPages, number, last: number >= totalPages };
}
