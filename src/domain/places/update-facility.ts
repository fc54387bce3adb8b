import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId, requiredText } from '../core/fields';
import { check } from '../core/problem';
import { setupRights } from '../core/rights';
import { found } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { offered } from '../lists/pick-lists';
import { readList } from '../lists/storage';
import { checkFacility } from './create-facility';
import { requireVacant } from './occupancy';
import { facilityRecord, facilitySchema } from './places';

const { category, subCategory } = facilitySchema.shape;

export const updateFacility = defineCommand({
  name: 'facility.update',
  summary: 'Change, archive or restore a facility',
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/facilities/:id' },
  onlineOnly: true,
  // Without their defaults, which would clear a category that the caller left out.
  input: facilitySchema
    .extend({ category: category.unwrap(), subCategory: subCategory.unwrap() })
    .partial()
    .extend({ id: listId, from: startingValues }),
  output: facilitySchema,
  async run({ id, from, ...changes }, { store }) {
    const current = await store.require(facilityRecord, id);
    const facility = mergeEdit({ archived: false, ...current }, changes, from);
    const facilities = await store.all(facilityRecord);
    checkFacility(facilities, facility);
    if (facility.archived && !current.archived) {
      check({ archived: offered(facilities).length === 1 && 'This is the only facility. Add another first.' });
      await requireVacant(store, id, facility.displayText, () => true);
    }
    await store.update(facilityRecord, facility);
  },
  reply: async ({ id }, { store }) => found(await store.get(facilityRecord, id)),
});

export const renameCategory = defineCommand({
  name: 'category.rename',
  summary: 'Rename a category or a sub-category. Giving it the name of another joins the two',
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/categories' },
  onlineOnly: true,
  input: z.object({
    category: requiredText(250),
    subCategory: requiredText(250).optional(),
    displayText: requiredText(250).describe('The new name'),
  }),
  output: z.array(facilitySchema),
  async run({ displayText, ...branch }, { store }) {
    const level = branch.subCategory ? 'subCategory' : 'category';
    const members = (await store.all(facilityRecord)).filter(
      (facility) => facility.category === branch.category && facility[level] === branch[level],
    );
    found(members[0]);
    for (const facility of members) await store.update(facilityRecord, { ...facility, [level]: displayText });
  },
  reply: (_, { store }) => readList(store, facilityRecord),
});
