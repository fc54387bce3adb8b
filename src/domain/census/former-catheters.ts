import { z } from 'zod';
import { calendarDate, listId, recordId } from '../core/fields';
import { defineRecord } from '../core/record';
import { personRights } from '../people/rights';

const formerSchema = z.object({
  id: recordId,
  personId: recordId,
  facilityId: listId,
  catheters: z.array(z.object({ from: calendarDate, to: calendarDate })).describe('Up to the day that they moved on'),
});

export type FormerCatheters = z.infer<typeof formerSchema>;

/**
 * A resident who moves to another facility takes their flags out of sight, so this keeps what the former one's catheter
 * days rest on. The server works it out with each commit, and no command writes it.
 */
export const formerCathetersRecord = defineRecord({
  kind: 'formerCatheters',
  label: "Former resident's catheters",
  schema: formerSchema,
  right: personRights.read,
  indexes: ['personId'],
  facilities: ({ facilityId }) => [facilityId],
});
