import { z } from 'zod';
import { resistanceSchema } from '../lists/resistance';

export const outcomeSchema = z.enum(['positive', 'negative', 'indeterminate', 'pending', 'not-performed']);

export const [PRELIMINARY, FINAL, CORRECTED] = [0, 1, 2];

/** Which result of an order a line gives, and how far along it is. */
export const lineSlotSchema = z.object({
  code: z.string().max(250),
  isolate: z.string().max(250),
  rank: z.int().min(PRELIMINARY).max(CORRECTED),
});

export const slotSchema = lineSlotSchema
  .extend({
    accession: z.string(),
    order: z.string().nullable().describe("The order's code. Null fits any"),
    issued: z.string(),
    source: z.string().optional().describe('With `collected`, the specimen as the laboratory gave it'),
    collected: z.string().optional(),
    resistance: z
      .array(resistanceSchema)
      .optional()
      .describe('What its own line said, which a later one can take back'),
    tested: z.string().optional().describe('When its susceptibilities were issued'),
    found: outcomeSchema.optional().describe('What a preliminary result says so far'),
    notes: z.string().optional().describe("The part of the result's notes that the laboratory wrote"),
    withdrawn: z.boolean().optional().describe('The laboratory, not a user, took it back'),
  })
  .describe("Its place in a laboratory's order, by which a later report corrects it");

export type Slot = z.infer<typeof slotSchema>;

type Dated = Pick<Slot, 'rank' | 'issued'>;

/** Messages can arrive out of order. */
export function isStale(slot: Dated, than: Dated): boolean {
  if (than.rank > slot.rank) return than.issued >= slot.issued;
  return than.rank === slot.rank && Boolean(slot.issued) && than.issued > slot.issued;
}
