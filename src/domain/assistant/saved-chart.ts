import { z } from 'zod';
import { listId, recordId } from '../core/fields';
import { defineRecord } from '../core/record';
import { labelsOf } from '../lists/storage';
import { caseRights } from '../people/rights';
import { descriptionSchema, LIST_OF } from './chart-terms/description';

export const LONGEST_MESSAGE = 500;

const messageSchema = z.object({
  sender: z.enum(['user', 'assistant']),
  message: z.string(),
  byModel: z.boolean().optional().describe('A language model worked out what was meant'),
});

export const chartSchema = z.object({
  id: recordId,
  owner: z.string(),
  number: z.int().describe("Counts its owner's charts"),
  title: z.string(),
  description: descriptionSchema,
  earlier: z.array(descriptionSchema).optional().describe('What "undo" goes back to, oldest first'),
  madeForFacilityIds: z.array(listId).optional().describe('Those that a new question returns to. Empty for all'),
  messages: z.array(messageSchema),
  understood: z.boolean().describe('Whether the last request was'),
});

export type SavedChart = z.infer<typeof chartSchema>;

export const chartRecord = defineRecord({
  kind: 'chart',
  label: 'Chart',
  schema: chartSchema,
  right: caseRights.read,
  labels: ['description.series', 'earlier.series'].flatMap((within) =>
    labelsOf({ ...LIST_OF, withoutSites: 'sites' }, within),
  ),
  view: (chart, user) => (chart.owner === user.username ? chart : undefined),
});
