import { named } from '../../domain/lists/pick-lists';
import { z } from 'zod';
import { groupBy } from '../../domain/core/group-by';
import { defineQuery } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { personRecord } from '../../domain/people/person';
import { FACILITY_TYPES, placeSchema, type Facility } from '../../domain/places/places';
import { readReference } from '../../domain/reference/reference';

const bed = placeSchema.extend({
  occId: z.string().nullable().describe('Its occupant, for callers who may read residents'),
});
const unit = placeSchema.extend({
  code: z.string(),
  siteId: z.int(),
  siteDisplayText: z.string(),
  key: z.string(),
  rooms: z.array(placeSchema.extend({ beds: z.array(bed) })),
});
const site = placeSchema.extend({ unitType: z.enum(FACILITY_TYPES), timeZone: z.string(), units: z.array(unit) });
const branch = z.object({ displayText: z.string(), refIds: z.array(z.int()) });
const twig = branch.extend({ subCategoryText: z.string(), subCategory: z.array(branch) });
const tree = twig.extend({ subCategory: z.array(twig) });

const branchOf = (displayText: string, facilities: Facility[]): z.infer<typeof branch> => ({
  displayText,
  refIds: facilities.map((facility) => facility.id),
});

function namedGroups(facilities: Facility[], level: 'category' | 'subCategory'): [string, Facility[]][] {
  return [...groupBy(facilities, (facility) => facility[level] ?? '')].filter(([name]) => name !== '');
}

export const organizationList = defineQuery({
  name: 'organization.list',
  summary: "The organisation, with the caller's facilities, their units, rooms and beds, and the category tree",
  right: appRights.use,
  route: { method: 'GET', path: '/api/organization/list' },
  input: z.object({}),
  output: z.array(named.extend({ sites: z.array(site), category: tree })),
  async run(_, { store }) {
    const { settings, facilities, units } = await readReference(store);
    const occupants = new Map((await store.find(personRecord, 'bedId', {})).map((person) => [person.bedId, person.id]));
    const sites = facilities.map(({ id, displayText, type, timeZone, archived }) => ({
      id,
      displayText,
      archived,
      unitType: type,
      timeZone,
      units: units
        .filter((each) => each.facilityId === id)
        .map((each) => ({
          id: each.id,
          displayText: each.displayText,
          archived: each.archived,
          code: each.code,
          siteId: id,
          siteDisplayText: displayText,
          key: `${id}-${each.id}`,
          rooms: each.rooms.map((room) => ({
            ...room,
            beds: room.beds.map((roomBed) => ({ ...roomBed, occId: occupants.get(roomBed.id) ?? null })),
          })),
        })),
    }));
    const category = {
      ...branchOf(settings.organizationName, facilities),
      subCategoryText: 'Category',
      subCategory: namedGroups(facilities, 'category').map(([name, members]) => ({
        ...branchOf(name, members),
        subCategoryText: 'Sub-category',
        subCategory: namedGroups(members, 'subCategory').map((group) => branchOf(...group)),
      })),
    };
    return [{ id: 1, displayText: settings.organizationName, sites, category }];
  },
});
