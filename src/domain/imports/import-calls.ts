import { z } from 'zod';
import { defineCall } from '../core/call';
import { calendarDate, recordId } from '../core/fields';
import { jobSchema } from '../core/job';
import { optionsSchema } from '../spreadsheets/options';
import { allOf } from '../text/list-in-words';
import { ANSWERS } from './corrections/answers';
import { importRights } from './rights';

/** In base64, one part fits in a request. */
export const PART_BYTES = 1024 * 1024;
export const MOST_REMARKS_SHOWN = 1000;
export const MOST_CHANGES_SHOWN = 200;

const outcomeCounts = z.object({
  created: z.int(),
  updated: z.int(),
  unchanged: z.int(),
  rejected: z.int(),
  skipped: z.int(),
});

const countsSchema = outcomeCounts.extend({
  held: z.int().optional().describe('How many of the rejected rows only wait for an answer'),
});

export type ImportCounts = z.infer<typeof countsSchema>;

const remarkSchema = z.object({
  message: z.string(),
  field: z.string().optional(),
  option: optionsSchema.keyof().optional(),
  line: z.int().optional(),
});

const changesSchema = z.object({
  line: z.int(),
  subject: z.string().describe('The person or outbreak, as the row names it'),
  fields: z.array(z.object({ field: z.string(), before: z.string(), after: z.string() })),
});

export type RowChanges = z.infer<typeof changesSchema>;

const questionSchema = changesSchema.extend({
  topic: z
    .enum(['edited', 'similar'])
    .describe('The row would replace what someone entered or changed here, or it resembles a record that is here'),
  by: z.string().describe('Who last changed that record'),
  answer: z.enum(Object.values(ANSWERS).flat()).nullable().describe('The option that answered it'),
});

export type RowQuestion = z.infer<typeof questionSchema>;

const previewSchema = z.object({
  headers: z.array(z.string()),
  fields: z.array(
    z.object({
      name: z.string(),
      column: z.int().nullable().describe('Counts from 0'),
      choices: z.array(z.string()),
      unknown: z.array(z.string()).describe('Values of the file that were not understood'),
    }),
  ),
  refusal: remarkSchema.nullable().describe('Why the whole file was not read'),
  refusals: z.array(remarkSchema).optional().describe('Every such reason that is known so far, `refusal` first'),
  counts: countsSchema.nullable(),
  changes: z.array(changesSchema).optional().describe(`Of the first ${MOST_CHANGES_SHOWN} updated rows`),
  questions: z.array(questionSchema).optional().describe(`The first ${MOST_REMARKS_SHOWN}`),
  dates: z
    .object({ from: calendarDate, to: calendarDate })
    .nullish()
    .describe('The first and last day of the records that were created or updated'),
  problems: z.array(remarkSchema).describe(`The first ${MOST_REMARKS_SHOWN}`),
  notes: z.array(remarkSchema),
  sample: z.array(z.array(z.tuple([z.string(), z.string()]))).describe('The first rows as read, as field and value'),
  outcomes: z.array(z.object({ line: z.int(), outcome: outcomeCounts.keyof() })).describe('Of each row of `sample`'),
  ignoredColumns: z.array(z.string()),
});

export type ImportPreview = z.infer<typeof previewSchema>;

export const MOST_KEPT_NAMED = 50;

const keptSchema = z.object({
  kept: z.int().describe('Records that someone has changed or built on, and those that belong with them'),
  keptFor: z.array(z.string()).describe(`Whose they are: up to ${MOST_KEPT_NAMED} people, outbreaks or observations`),
  keptForMore: z.int().describe('How many more there are'),
});

export type Kept = z.infer<typeof keptSchema>;

export const whoseKept = ({ keptFor, keptForMore }: Kept): string =>
  allOf.format([...keptFor, ...(keptForMore > 0 ? [`${keptForMore} more`] : [])]);

const importSchema = z.object({
  id: recordId,
  kind: z.string(),
  fileName: z.string(),
  created: z.string(),
  createdBy: z.string(),
  counts: countsSchema.nullable().describe('Null until it has finished'),
  undone: z.string().nullable(),
  partlyUndone: keptSchema.extend({ at: z.string() }).nullish().describe('The last undo, if it had to keep something'),
});

export type PastImport = z.infer<typeof importSchema>;

const PATH = '/api/imports';
const right = importRights.run;
const one = z.object({ id: recordId });

export const listImports = defineCall({
  name: 'imports.list',
  summary: 'The latest 50 imports that saved something, and only to your facilities',
  right,
  route: { method: 'GET', path: PATH },
  input: z.object({}),
  output: z.array(importSchema),
});

export const addPart = defineCall({
  name: 'imports.addPart',
  summary: 'Upload one part of the file, of up to 1 MiB',
  right,
  route: { method: 'PUT', path: `${PATH}/:id/parts/:number` },
  input: one.extend({
    number: z.int().min(0).max(49, 'The file is larger than 50 MB. Split it into smaller files.'),
    content: z.base64().max(Math.ceil(PART_BYTES / 3) * 4),
  }),
  output: one,
});

export const runImport = defineCall({
  name: 'imports.run',
  summary: 'Check or import an uploaded file',
  right,
  route: { method: 'POST', path: `${PATH}/:id/runs` },
  input: one.extend({ options: optionsSchema.default({}), dryRun: z.boolean() }),
  output: z.object({ jobId: recordId }),
});

export const getRun = defineCall({
  name: 'imports.getRun',
  summary: 'How far a run has come, and what it found',
  right,
  route: { method: 'GET', path: `${PATH}/runs/:jobId` },
  input: z.object({ jobId: recordId }),
  output: jobSchema.extend({ result: previewSchema.nullable() }),
});

export const getRejected = defineCall({
  name: 'imports.rejected',
  summary: "A run's rejected rows as CSV, each with its reasons",
  right,
  route: { method: 'GET', path: `${PATH}/runs/:jobId/rejected` },
  input: z.object({ jobId: recordId }),
  output: z.object({ csv: z.string() }),
});

export const undoImport = defineCall({
  name: 'imports.undo',
  summary: 'Take back what an import saved, except where others have built on it',
  right,
  route: { method: 'POST', path: `${PATH}/:id/undo` },
  input: one,
  output: keptSchema.extend({ undone: z.int().describe('Records') }),
});
