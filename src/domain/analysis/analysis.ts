import { z } from 'zod';
import { facilitiesAsked, ownRecordsOf } from '../census/own-records';
import { filterText } from '../core/limits';
import { pageOf, pageSchema, pagingInput, type Page } from '../core/paging';
import type { Query, QueryContext } from '../core/query';
import { caseRights } from '../people/rights';
import { readReference, type Reference } from '../reference/reference';
import { reportHeading, type FilterWords, type ReportDates } from '../reference/report-heading';
import { reportSchema } from '../reports/define-report';
import type { Report, Table } from '../reports/report';
import type { TimeScale } from '../time/calendar';
import { summaryTables } from './summary-tables';
import { summarySchema, tabulate, type Findings, type Piece, type Summary } from './tabulate';

export type Scope = QueryContext & { reference: Reference };

/** What every analysis is asked with, besides its own filters. */
export interface Asked {
  facilityIds?: number[];
  unitIds?: number[];
  groupBy?: string;
  timeScale?: TimeScale;
}

/** How an analysis speaks of itself, on its page and in its files. */
export interface Wording {
  /** The end of its address. */
  slug: string;
  title: string;
  /** What it counts, in the singular and the plural. */
  counts: [one: string, many: string];
  groupings: Record<string, string>;
  /** How its number is worked out. */
  method: string[];
}

interface Description<Input extends z.ZodObject, Item, Row> extends Wording {
  input: Input;
  row: z.ZodType<Row>;
  /** The pure part: which records count, and for how much in which cell. */
  find(asked: z.output<Input>, scope: Scope): Promise<Findings<Item>>;
  /** `amounts` is what each record adds to the cells that were picked. */
  rows(items: Item[], amounts: Map<Item, number>, scope: Scope): Row[] | Promise<Row[]>;
  details(rows: Row[], reference: Reference): Table;
  moreTables?(asked: z.output<Input>, scope: Scope): Promise<{ tables: Table[]; notes?: string[] }>;
  dates(asked: z.output<Input>): ReportDates;
  filterWords(asked: z.output<Input>, scope: Scope): FilterWords | Promise<FilterWords>;
}

const picking = z.object({
  pickedGroup: filterText.optional().describe("A group's key: lists only its records"),
  pickedColumn: filterText.optional(),
  ...pagingInput(10),
});

export interface AnalysisAnswer<Row> {
  summary: Summary;
  details: Page<Row>;
}

export interface Analysis<Input extends z.ZodObject = z.ZodObject, Row = unknown> extends Wording {
  input: Input;
  summarize(asked: z.output<Input>, context: QueryContext): Promise<Summary>;
  /** Its summary, and a page of the records behind it. */
  page: Query<z.ZodObject, z.ZodType<AnalysisAnswer<Row>>>;
  workbook: Query<z.ZodObject, z.ZodType<Report>>;
}

export async function scopeOf(asked: Asked, context: QueryContext): Promise<Scope> {
  const reference = await readReference(context.store);
  const store = ownRecordsOf(facilitiesAsked(asked, reference), context.store, reference.places);
  return { ...context, store, reference };
}

function amountsOf<Item>(pieces: readonly Piece<Item>[], group?: string, column?: string): Map<Item, number> {
  const amounts = new Map<Item, number>();
  for (const piece of pieces) {
    const isPicked = piece.group.key === (group ?? piece.group.key) && piece.column === (column ?? piece.column);
    if (isPicked) amounts.set(piece.item, (amounts.get(piece.item) ?? 0) + piece.amount);
  }
  return amounts;
}

function withApart<Item>({ pieces, apart = [] }: Findings<Item>): Piece<Item>[] {
  return [...pieces, ...apart];
}

export function defineAnalysis<Input extends z.ZodObject, Item, Row extends { personId: string }>(
  description: Description<Input, Item, Row>,
): Analysis<Input, Row> {
  const { slug, title, input, row, groupings, method } = description;
  const call = (name: string, path: string): Pick<Query, 'name' | 'right' | 'route'> => ({
    name: `analysis.${slug}${name}`,
    right: caseRights.read,
    route: { method: 'POST', path: `/api/analysis/${slug}${path}` },
  });
  return {
    ...description,
    summarize: async (asked, context) => tabulate(await description.find(asked, await scopeOf(asked, context))),
    page: {
      ...call('', ''),
      summary: `${title}: the summary, and a page of the records behind it`,
      input: input.extend(picking.shape),
      output: z.object({ summary: summarySchema, details: pageSchema(row) }),
      shows: ({ details }) => details.content.map(({ personId }) => personId),
      async run(asked: z.output<Input> & Asked & z.output<typeof picking>, context) {
        const scope = await scopeOf(asked, context);
        const findings = await description.find(asked, scope);
        // A total leaves out what stands apart, and so do the records behind it.
        const listed = asked.pickedGroup === undefined ? findings.pieces : withApart(findings);
        const amounts = amountsOf(listed, asked.pickedGroup, asked.pickedColumn);
        const page = pageOf([...amounts.keys()], asked, (item) => item);
        return {
          summary: tabulate(findings),
          details: { ...page, content: await description.rows(page.content, amounts, scope) },
        };
      },
    },
    workbook: {
      ...call('.workbook', '/export'),
      summary: `${title}, as the tables that its workbook holds`,
      input,
      output: reportSchema,
      async run(asked: z.output<Input> & Asked, context) {
        const scope = await scopeOf(asked, context);
        const findings = await description.find(asked, scope);
        const [summary, amounts] = [tabulate(findings), amountsOf(withApart(findings))];
        context.progress?.(0.2);
        const rows = await description.rows([...amounts.keys()], amounts, scope);
        const groupLabel = groupings[asked.groupBy ?? ''] ?? Object.values(groupings)[0] ?? '';
        const filters = await description.filterWords(asked, scope);
        const more = await description.moreTables?.(asked, scope);
        return {
          title,
          shortTitle: title.replace(/^Infection (?=Case)/, ''),
          ...(await reportHeading(scope.reference, context, asked, filters, description.dates(asked))),
          charts: [],
          tables: [
            description.details(rows, scope.reference),
            ...summaryTables(summary, groupLabel, description.counts),
            ...(more?.tables ?? []),
          ],
          notes: [...summary.notices, ...method, ...(more?.notes ?? [])],
        };
      },
    },
  };
}

/** One of an analysis's groupings, by its key or its label, in any case. */
export function groupingInput<Key extends string>(
  labels: Record<Key, string>,
  usual: NoInfer<Key>,
): z.ZodDefault<z.ZodType<Key>> {
  const plain = (text: string): string => text.toLowerCase().replaceAll(' ', '');
  const keys = Object.keys(labels) as [Key];
  const meant = (sent: unknown): unknown =>
    (typeof sent === 'string' && keys.find((key) => [key, labels[key]].map(plain).includes(plain(sent)))) || sent;
  return (z.preprocess(meant, z.enum(keys)) as z.ZodType<Key>).default(usual as z.core.util.NoUndefined<Key>);
}
