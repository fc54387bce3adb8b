import { z } from 'zod';
import type { Query, QueryContext } from '../core/query';
import type { Report } from './report';

export const reportSchema = z.custom<Report>();

type Written = Omit<Report, 'charts' | 'notes'> & Partial<Report>;

/** A query whose answer becomes a workbook or a PDF. */
export function defineReport<Input extends z.ZodType>(
  report: Omit<Query<Input>, 'output' | 'run'> & {
    run(input: z.output<Input>, context: QueryContext): Promise<Written>;
  },
): Query<Input, typeof reportSchema> {
  return {
    ...report,
    output: reportSchema,
    run: async (input, context) => ({ charts: [], notes: [], ...(await report.run(input, context)) }),
  };
}
