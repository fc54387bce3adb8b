import { z } from 'zod';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import type { Places } from '../organization/places';
import { readPlaces } from '../organization/reference';
import { personRecord, personSchema, type Person } from './person';

export const personRowSchema = personSchema.extend(stampsSchema.shape).extend({
  facility: z.string(),
  location: z.string().nullable(),
  bed: z.object({ id: z.int(), displayText: z.string(), fullDescription: z.string(), occId: z.string() }).nullable(),
});

export type PersonRow = z.infer<typeof personRowSchema>;

export function personRow(person: Person, places: Places): PersonRow {
  const location = places.location(person);
  const bed = places.bed(person.bedId);
  return {
    ...person,
    facility: places.facilityName(person.facilityId),
    location,
    bed: bed ? { id: bed.id, displayText: bed.displayText, fullDescription: location ?? '', occId: person.id } : null,
  };
}

export async function readPersonRow({ id }: { id: string }, { store }: QueryContext): Promise<PersonRow> {
  return personRow(found(await store.get(personRecord, id)), await readPlaces(store));
}
