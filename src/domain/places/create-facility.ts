import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId } from '../core/fields';
import { check } from '../core/problem';
import { setupRights } from '../core/rights';
import { found } from '../core/store';
import { idsAfter, nameClash } from '../lists/naming';
import { readList } from '../lists/storage';
import { facilityRecord, facilitySchema, type Facility } from './places';
import { insertUnit, newUnit } from './units';

export function checkFacility(facilities: readonly Facility[], facility: Facility): void {
  check({
    displayText: nameClash(facilities, facility),
    category: facility.subCategory !== null && facility.category === null && 'A sub-category needs a category',
  });
}

export const createFacility = defineCommand({
  name: 'facility.create',
  summary: 'Add a facility with its units, rooms and beds',
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/organization/facilities' },
  onlineOnly: true,
  input: facilitySchema.omit({ archived: true }).extend({
    id: listId.max(1_000_000).optional().describe('Allocated by the server when absent'),
    units: z.array(newUnit).max(100).default([]),
  }),
  output: facilitySchema,
  async run({ units, id, ...fields }, { store }) {
    const facilities = await store.all(facilityRecord);
    const facility = { ...fields, id: id ?? idsAfter(facilities)() };
    checkFacility(facilities, facility);
    await store.insert(facilityRecord, facility);
    for (const [row, unit] of units.entries()) await insertUnit(store, facility.id, unit, `units.${row}.`);
  },
  reply: async ({ id }, { store }) =>
    found(id ? await store.get(facilityRecord, id) : (await readList(store, facilityRecord)).at(-1)),
});
