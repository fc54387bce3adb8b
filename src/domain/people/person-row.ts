import { z } from 'zod';
import type { QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { readPlaces, type Places } from '../places/places';
import { facilitiesOf, personRecord, personSchema, unitsOf, type Person } from './person';
import { personRights } from './rights';

export const bedRowSchema = z.object({
  id: z.int(),
  displayText: z.string(),
  fullDescription: z.string(),
  occId: z.string(),
});

export const personRowSchema = personSchema.extend(stampsSchema.shape).extend({
  facility: z.string(),
  location: z.string().nullable(),
  bed: bedRowSchema.nullable(),
  photoUrl: z.string().nullable(),
});

export type PersonRow = z.infer<typeof personRowSchema>;

export function unitNames(unitIds: readonly number[], places: Places): string {
  return unitIds.flatMap((id) => places.unitName(id) ?? []).join(', ');
}

export function personRow(person: Person, places: Places): PersonRow {
  const location = person.personType === 'Staff' ? unitNames(unitsOf(person), places) || null : places.location(person);
  const bed = places.bed(person.bedId);
  return {
    ...person,
    facility: facilitiesOf(person)
      .map((id) => places.facilityName(id))
      .filter(Boolean)
      .join(', '),
    location,
    bed: bed ? { id: bed.id, displayText: bed.displayText, fullDescription: location ?? '', occId: person.id } : null,
    photoUrl: person.photo && `/api/clients/photo/${person.id}`,
  };
}

type WithPerson<Row> = Row & { person: PersonRow | null };

/** With no person once they are at a facility that the reader does not have. */
export function withPerson<Row>(record: Row, person: Person | undefined, places: Places): WithPerson<Row> {
  return { ...record, person: person ? personRow(person, places) : null };
}

/** The id of a record that has been merged gives the one that was kept. */
export async function readPersonRow({ id }: { id: string }, context: QueryContext): Promise<PersonRow> {
  const person = found(await context.store.get(personRecord, id));
  return person.mergedInto
    ? readPersonRow({ id: person.mergedInto }, context)
    : personRow(person, await readPlaces(context.store));
}

/** What the commands on one person share. */
export const onPerson = { right: personRights.modify, output: personRowSchema, reply: readPersonRow } as const;
