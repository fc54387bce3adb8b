import { z } from 'zod';
import { groupBy } from '../core/group-by';
import { poisson } from '../numbers/statistics';
import { compareNaturally } from '../text/matching';

export interface Group {
  key: string;
  label: string;
  color?: string;
}

/** What one record adds to one cell of a summary. */
export interface Piece<Item> {
  item: Item;
  group: Group;
  /** A column's key: the first day of a period, as a rule. */
  column: string;
  amount: number;
}

export interface Rating {
  per: number;
  /** Resident days, of one column or all, and one group or all. Null when they are not known. */
  daysOf: (column: string | undefined, group: string | undefined) => number | null;
  /** Groups that have resident days of their own. Each gets a row even with nothing to count, so that the days add up. */
  ownGroups: Group[] | undefined;
  /** Only counts of separate events have a Poisson interval. */
  withInterval: boolean;
}

export interface Findings<Item> {
  pieces: Piece<Item>[];
  columns: { key: string; label: string }[];
  /** A record that is in several columns counts once across them. */
  once?: boolean;
  rating?: Rating;
  /** Shown beside a rate, and never in it. */
  apart?: Piece<Item>[];
  notices?: string[];
}

const cellSchema = z.object({
  count: z.number(),
  residentDays: z.number().nullable(),
  value: z.number().nullable().describe('The count; or the rate, which is null with no resident days'),
  interval: z.object({ lower: z.number(), upper: z.number() }).nullable().describe('Exact Poisson, 95%'),
});

const lineSchema = z.object({
  key: z.string(),
  label: z.string(),
  color: z.string().optional(),
  cells: z.array(cellSchema).describe('One for each column'),
  total: cellSchema,
});

export const summarySchema = z.object({
  columns: z.array(z.object({ key: z.string(), label: z.string() })),
  groups: z.array(lineSchema),
  totals: lineSchema,
  apart: z.array(lineSchema).describe('Counts that are in no total'),
  per: z.int().nullable().describe('The resident days that a rate is given per'),
  additive: z.boolean().describe("The groups' values add up to the totals"),
  notices: z.array(z.string()),
});

export type SummaryCell = z.infer<typeof cellSchema>;
export type SummaryLine = z.infer<typeof lineSchema>;
export type Summary = z.infer<typeof summarySchema>;

export function rateCell(count: number, residentDays: number | null, per: number, withInterval = true): SummaryCell {
  if (!residentDays) return { count, residentDays, value: null, interval: null };
  const rate = (events: number): number => (events * per) / residentDays;
  const limits = withInterval ? poisson(count) : undefined;
  return {
    count,
    residentDays,
    value: rate(count),
    interval: limits ? { lower: rate(limits.lower), upper: rate(limits.upper) } : null,
  };
}

/** Sums first, then divides. */
export function tabulate<Item>({ pieces, columns, once, rating, apart = [], notices = [] }: Findings<Item>): Summary {
  const countOf = (some: readonly Piece<Item>[]): number =>
    once ? new Set(some.map(({ item }) => item)).size : some.reduce((sum, { amount }) => sum + amount, 0);

  function line(group: Group, own: readonly Piece<Item>[], rated: Rating | undefined, of?: string): SummaryLine {
    const byColumn = groupBy(own, ({ column }) => column);
    const cell = (some: readonly Piece<Item>[], column?: string): SummaryCell => {
      const count = countOf(some);
      return rated
        ? rateCell(count, rated.daysOf(column, of), rated.per, rated.withInterval)
        : { count, residentDays: null, value: count, interval: null };
    };
    return { ...group, cells: columns.map(({ key }) => cell(byColumn.get(key) ?? [], key)), total: cell(own) };
  }

  function lines(all: readonly Piece<Item>[], rated?: Rating): SummaryLine[] {
    const piecesOf = groupBy(all, ({ group }) => group.key);
    const groups = [...(rated?.ownGroups ?? []), ...[...piecesOf.values()].flatMap(([first]) => first?.group ?? [])];
    return [...new Map(groups.map((group) => [group.key, group])).values()]
      .map((group) => line(group, piecesOf.get(group.key) ?? [], rated, group.key))
      .toSorted((a, b) => b.total.count - a.total.count || compareNaturally(a.label, b.label));
  }

  return {
    columns,
    groups: lines(pieces, rating),
    totals: line({ key: '', label: 'Total' }, pieces, rating),
    apart: lines(apart),
    per: rating?.per ?? null,
    additive: !rating?.ownGroups,
    notices,
  };
}
