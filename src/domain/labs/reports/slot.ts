import { z } from 'zod';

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
    found: outcomeSchema.optional().describe('What a preliminary result says so far'),
    notes: z.string().optional().describe("The part of the result's notes that the laboratory wrote"),
    withdrawn: z.boolean().optional().describe('The laboratory, not a user, took it back'),
  })
  .describe("Its place in a laboratory's order, by which a later report corrects it");

export type Slot = z.infer<typeof slotSchema>;

type Dated = Pick<Slot, 'rank' | 'issued'>;

/** Messages can arrive out of order. A preliminary result never replaces a final one. */
export function isStale(slot: Dated, than: Dated): boolean {
  if (than.rank > slot.rank) return slot.rank === PRELIMINARY || than.issued >= slot.issued;
  return than.rank === slot.rank && Boolean(slot.issued) && than.issued > slot.issued;
}
