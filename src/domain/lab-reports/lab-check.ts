import { z } from 'zod';
import { resistanceSchema } from '../lists/resistance';
import { labRights } from '../labs/rights';
import { outcomeSchema } from '../labs/slot';
import { aboutPersonSchema, defineRecordAboutPerson } from '../people/about-person';

export const labCheckSchema = aboutPersonSchema.extend({
  origin: z.enum(['feed', 'import']),
  reread: z
    .object({ result: outcomeSchema, organism: z.string().nullable(), resistance: z.array(resistanceSchema) })
    .nullable()
    .describe('What the words that were kept say, where that is not what is stored'),
});

/** A result that release 0.1.0 read from outside, and may have misread. It has the result's id, and is active until checked. */
export const labCheckRecord = defineRecordAboutPerson({
  kind: 'labCheck',
  label: 'Lab result to check',
  schema: labCheckSchema,
  right: labRights.read,
  indexes: ['personId'],
  uncounted: true,
});

export type Reread = NonNullable<z.infer<typeof labCheckSchema>['reread']>;
