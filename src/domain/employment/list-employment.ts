import { z } from 'zod';
import { recordId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { found } from '../core/store';
import { readPersonRow } from '../people/person-row';
import { staffRights } from '../people/rights';
import { readPlaces, type Places } from '../places/places';
import { describeJob, employmentRecord, employmentSchema, readEmployment, type Employment } from './employment';

export const employmentRowSchema = employmentSchema.extend(stampsSchema.shape).extend({ place: z.string() });

export type EmploymentRow = z.infer<typeof employmentRowSchema>;

const rowOf = (spell: Employment, places: Places): EmploymentRow => ({ ...spell, place: describeJob(spell, places) });

export async function readEmploymentRow({ id }: { id: string }, { store }: QueryContext): Promise<EmploymentRow> {
  return rowOf(found(await store.get(employmentRecord, id)), await readPlaces(store));
}

export const listEmployment = defineQuery({
  name: 'employment.list',
  summary: "A staff member's spells of employment, newest first",
  right: staffRights.read,
  route: { method: 'GET', path: '/api/clients/:id/employment' },
  input: z.object({ id: recordId }),
  output: z.array(employmentRowSchema),
  shows: (spells) => spells.slice(0, 1).map((spell) => spell.personId),
  async run(input, context) {
    const places = await readPlaces(context.store);
    const spells = await readEmployment(context.store, (await readPersonRow(input, context)).id);
    return spells.toReversed().map((spell) => rowOf(spell, places));
  },
});
