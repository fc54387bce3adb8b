import { z } from 'zod';
import { calendarDate, listId, optionalText } from '../core/fields';
import { MAX_INTEGER } from '../core/limits';
import { stampsSchema, type RecordOf } from '../core/record';
import { fateLabels, type Fate } from '../lab-reading/order';
import { countFields } from '../labs/colony-count';
import { LAB_NOTE_LIMIT } from '../labs/lab';
import { resistanceSchema } from '../lists/resistance';
import { labRights } from '../labs/rights';
import { lineSlotSchema, outcomeSchema } from '../labs/slot';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';
import { fileHash } from '../sync/files';

/** What belongs to one isolate. */
export const growthSchema = countFields.extend({
  colonyCount: countFields.shape.colonyCount.default(null),
  colonyUnit: countFields.shape.colonyUnit.default('cfu/mL'),
  resistance: z.array(resistanceSchema).max(20).default([]),
  ruledOut: z.array(resistanceSchema).max(20).default([]),
  susceptibilities: z
    .array(z.object({ medicationId: listId, result: z.enum(['S', 'I', 'R']).nullable() }))
    .max(100)
    .default([])
    .describe('A result of null takes an earlier one back'),
  notes: optionalText(LAB_NOTE_LIMIT).default(null),
});

export type Growth = z.infer<typeof growthSchema>;

export const reportedResultSchema = growthSchema.extend({
  line: z.int().min(-1).max(MAX_INTEGER).default(-1).describe('The index of the line that it is read from, or -1'),
  result: outcomeSchema.nullable().describe('Null where its line only withdraws a result or makes one final'),
  organism: optionalText(250).default(null),
  procedure: optionalText(250).default(null),
});

export type ReportedResult = z.infer<typeof reportedResultSchema>;

const proposalSchema = reportedResultSchema.extend({
  suggested: z.array(resistanceSchema).describe('The part of its resistance that is only a guess from an unread note'),
  borrowed: z
    .object({ count: z.boolean(), resistance: z.array(resistanceSchema) })
    .describe('What other lines gave it'),
});

export type Proposal = z.infer<typeof proposalSchema>;

const lineSchema = z.object({
  text: z.string(),
  fate: z.enum(Object.keys(fateLabels) as [Fate, ...Fate[]]),
  wording: z.string().optional().describe("What a person's reading of it can be remembered by"),
  isCode: z.boolean().optional().describe("Its value is a code of the laboratory's own"),
  slot: lineSlotSchema.optional(),
  says: z.enum(['withdrawn', 'final-as-it-was']).optional(),
});

export type ReportLine = z.infer<typeof lineSchema>;

/** What a laboratory sent about one order. */
export const reportFields = z.object({
  sender: z.string(),
  test: z.string(),
  labId: z.string(),
  accession: z.string().describe('With `order`, what a later report of the same order shares'),
  order: z.string(),
  rank: lineSlotSchema.shape.rank,
  issued: z.string(),
  collectionDate: calendarDate,
  cultureDate: calendarDate,
  source: z.string(),
  parent: z
    .object({
      labId: z.string(),
      code: z.string().optional(),
      isolate: z.string().optional(),
      organism: z.string().optional(),
    })
    .optional()
    .describe('For a panel that came without its culture: the isolate that it names'),
  lines: z.array(lineSchema),
  attachments: z.array(z.object({ hash: fileHash, name: z.string(), type: z.string() })),
  results: z.array(proposalSchema).describe('While it waits: what it seems to say'),
  loose: growthSchema.nullable().describe('While it waits: what belongs to an isolate that it does not show'),
  doubt: z.string().nullable().describe('Why a person had to read it'),
});

export type ReportFields = z.infer<typeof reportFields>;

const reportSchema = aboutPersonSchema.extend({
  ...reportFields.shape,
  state: z.enum(['read', 'waiting', 'confirmed', 'replaced']),
  waitingSince: calendarDate.nullable(),
  answer: z.string().optional().describe('A checksum of what was confirmed'),
});

export type LabReportFields = z.infer<typeof reportSchema>;
export const storedReportSchema = reportSchema.extend(stampsSchema.shape);

/** What a report no longer holds once it has stopped waiting. */
export const SETTLED = { waitingSince: null, results: [], loose: null };

export const labReportRecord = defineRecordAboutPerson({
  kind: 'labReport',
  label: 'Lab report',
  schema: reportSchema,
  right: labRights.read,
  indexes: ['personId', 'waitingSince'],
  uncounted: true,
  files: ({ attachments }) => attachments.map(({ hash }) => hash),
  filesWhile: 'waitingSince',
});

export type LabReport = RecordOf<typeof labReportRecord>;
