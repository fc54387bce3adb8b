import { z } from 'zod';
import { calendarDate, listId, recordId, requiredText } from '../core/fields';

/** A sighting is a hand hygiene observation or a PPE audit. Both records begin with these. */
export const sightingSchema = z.object({
  id: recordId,
  facilityId: listId,
  unitId: listId,
  observerName: requiredText(250),
  collectionDate: z.int().describe('Milliseconds since 1970'),
  /** The facility's day at `collectionDate`. Reports group by it, so they agree in every time zone. */
  date: calendarDate,
  workerTypeId: listId,
});

export type Sighting = z.infer<typeof sightingSchema>;
