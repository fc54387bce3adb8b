import { z } from 'zod';
import type { QueryContext } from '../core/query';
import { found } from '../core/store';
import { personRecord, type Person } from '../people/person';
import { personRowSchema, withPerson } from '../people/person-row';
import { readPlaces, type Places } from '../places/places';
import { labRecord, storedLabSchema, type Lab } from './lab';

export const labRowSchema = storedLabSchema.extend({
  person: personRowSchema.nullable(),
  facility: z.string(),
  location: z.string().nullable().describe('When it was collected'),
});

export type LabRow = z.infer<typeof labRowSchema>;

export function labRow(lab: Lab, person: Person | undefined, places: Places): LabRow {
  return {
    ...withPerson(lab, person, places),
    facility: places.facilityName(lab.facilityId) || 'Another facility',
    location: places.location(lab),
  };
}

export async function readLabRows(ids: readonly string[], { store }: QueryContext): Promise<LabRow[]> {
  const places = await readPlaces(store);
  const rows = [];
  for (const id of ids) {
    const lab = found(await store.get(labRecord, id));
    rows.push(labRow(lab, await store.get(personRecord, lab.personId), places));
  }
  return rows;
}

export async function readLabRow({ id }: { id: string }, context: QueryContext): Promise<LabRow> {
  return found((await readLabRows([id], context))[0]);
}
