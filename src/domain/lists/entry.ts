import { z } from 'zod';
import { listId, requiredText } from '../core/fields';
import { tickedFinding } from './findings';
import { entrySchema } from './pick-lists';

/** What an entry may hold besides its name. Each list has only some of these. */
export const entryDetails = z.object({
  subTypes: z.array(requiredText(250)).max(100).describe('Sites'),
  requireSymptoms: z.boolean().describe('Sites'),
  siteId: listId.describe('Infection types, symptoms and custom symptoms'),
  colorCode: z.int().min(0).max(3).describe('Symptoms: from mild to alarming'),
  finding: tickedFinding.nullable().describe('Symptoms: what it counts as in a surveillance definition'),
  classification: requiredText(250).describe('Medications'),
  formId: listId.describe('PPE steps'),
  handHygiene: z.boolean().describe('PPE steps: asks for rub or wash, and seconds'),
});

export type Detail = keyof typeof entryDetails.shape;

export const anyEntrySchema = entrySchema.extend(entryDetails.partial().shape);
export type AnyEntry = z.infer<typeof anyEntrySchema>;
