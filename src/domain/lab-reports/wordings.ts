import { z } from 'zod';
import { defineCommand } from '../core/command';
import { derivedId, recordId } from '../core/fields';
import { defineQuery } from '../core/query';
import { defineRecord, stampsSchema, type RecordOf } from '../core/record';
import { compareText, found } from '../core/store';
import { deletion, softDelete } from '../edits/soft-delete';
import { resistanceSchema } from '../lists/resistance';
import { labRights } from '../labs/rights';
import { undeleted } from '../people/about-person';
import { reportedResultSchema } from './lab-report';

const meaningSchema = z.object({
  results: z.array(
    reportedResultSchema.pick({
      result: true,
      organism: true,
      colonyCount: true,
      colonyComparator: true,
      colonyCountTo: true,
      colonyUnit: true,
      resistance: true,
    }),
  ),
  resistance: z.array(resistanceSchema).describe('What it says of the isolate that another line names'),
});

export type WordingMeaning = z.infer<typeof meaningSchema>;

const wordingSchema = z.object({
  id: recordId,
  sender: z.string(),
  wording: z.string(),
  ...meaningSchema.shape,
  active: z.boolean(),
});

const storedWordingSchema = wordingSchema.extend(stampsSchema.shape);

/** What a person has said that one laboratory means by some words. */
export const wordingRecord = defineRecord({
  kind: 'labWording',
  label: 'Lab wording',
  schema: wordingSchema,
  right: labRights.read,
});

export type Wording = RecordOf<typeof wordingRecord>;

export const wordingId = (sender: string, wording: string): string =>
  derivedId(JSON.stringify([sender, wording]), 'wording');

export const listWordings = defineQuery({
  name: 'labWording.list',
  summary: "The laboratories' wordings that are remembered",
  right: labRights.read,
  route: { method: 'GET', path: '/api/lab-wordings' },
  input: z.object({}),
  output: z.array(storedWordingSchema),
  run: async (_, { store }) =>
    undeleted(await store.all(wordingRecord)).toSorted((a, b) => compareText(b.updated, a.updated)),
});

export const forgetWording = defineCommand({
  name: 'labWording.forget',
  summary: "Forget a laboratory's wording",
  right: labRights.modify,
  route: { method: 'DELETE', path: '/api/lab-wordings/:id' },
  input: deletion,
  output: storedWordingSchema,
  async run(input, { store }) {
    await softDelete(store, wordingRecord, input);
  },
  reply: async ({ id }, { store }) => found(await store.get(wordingRecord, id)),
});
