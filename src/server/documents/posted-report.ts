import { z } from 'zod';
import { check } from '../../domain/core/problem';
import { isPlainObject } from '../../domain/core/route';
import { MOST_TABLES_ON_A_PAGE, type Cell, type Report, type Table } from '../../domain/reports/report';
import type { Settings } from '../../domain/settings/settings';
import { inWords } from '../../domain/text/matching';

const MOST_CELLS = 200_000;
const MOST_COLUMNS = 30;

const cell = z.union([
  z.string(),
  z.number(),
  z.null(),
  z.object({ date: z.iso.date(), time: z.string().optional() }),
  z.object({ percent: z.number() }),
  z.object({ decimal: z.number() }),
]);
const lines = z.array(z.string()).default([]);

/** What the `/export` calls answer with, less their charts. */
const described = z.object({
  title: z.string(),
  filedAs: z.string().optional().catch(undefined),
  covers: z
    .object({ facility: z.string(), unit: z.string().optional(), period: z.string(), months: z.string() })
    .optional()
    .catch(undefined),
  onePage: z.boolean().optional().catch(undefined),
  details: lines,
  notes: lines,
  tables: z.array(
    z.object({
      title: z.string(),
      columns: z.array(z.string()),
      rows: z.array(z.array(cell)),
      saidInstead: z.string().optional().catch(undefined),
      totals: z.array(cell).optional(),
    }),
  ),
});

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value !== 'object' || value === null) return null;
  return Object.values(value)
    .flatMap((part) => (cellOf(part) as string | null) ?? [])
    .join(', ');
}

function tableFrom(title: string, items: unknown[]): Table {
  const rows = items.map((item) => (isPlainObject(item) ? item : { value: item }));
  const fields = [...new Set(rows.flatMap(Object.keys))];
  check({ data: fields.length > MOST_COLUMNS && `A table holds at most ${MOST_COLUMNS} columns` });
  return { title, columns: fields.map(inWords), rows: rows.map((row) => fields.map((field) => cellOf(row[field]))) };
}

/** Any other data is laid out plainly: each list as a table, and each other value as a line under the title. */
export function reportFrom(reportType: string, data: object, { dateFormat, fictional }: Settings): Report {
  const title = inWords(reportType.replace(/[-_]/g, ' '));
  const laidOut = (): z.infer<typeof described> => {
    const fields = Object.entries(Array.isArray(data) ? { [title]: data } : data) as [string, unknown][];
    return {
      title,
      details: fields.flatMap(([name, value]) =>
        Array.isArray(value) ? [] : `${inWords(name)}: ${(cellOf(value) as string | null) ?? ''}`,
      ),
      tables: fields.flatMap(([name, value]) =>
        Array.isArray(value) && value.length > 0 ? tableFrom(inWords(name), value) : [],
      ),
      notes: [],
    };
  };
  const { details, ...report } = described.safeParse(data).data ?? laidOut();
  const cells = report.tables.reduce((sum, { columns, rows }) => sum + columns.length * rows.length, 0);
  check({ data: cells > MOST_CELLS && `A report holds at most ${MOST_CELLS} cells` });
  const isCrowded = report.onePage && report.tables.length > MOST_TABLES_ON_A_PAGE;
  check({ data: isCrowded && `One page holds at most ${MOST_TABLES_ON_A_PAGE} tables` });
  const landscape = !report.onePage && report.tables.some(({ columns }) => columns.length > 7);
  return {
    ...report,
    details: fictional ? [...new Set([...details, 'All of this data is fictional.'])] : details,
    dateFormat,
    landscape,
    charts: [],
  };
}
