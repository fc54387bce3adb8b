import { listId } from '../../domain/core/fields';
import { groupBy } from '../../domain/core/group-by';
import { defineQuery } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { named } from '../../domain/lists/pick-lists';
import { personRecord, type Person } from '../../domain/people/person';
import {
  FACILITY_TYPES,
  placeSchema,
  unitRecord,
  unitSchema,
  type Facility,
  type Unit,
} from '../../domain/places/places';
import { readReference } from '../../domain/reference/reference';
import { forEveryone } from './routes';
import { z } from 'zod';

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

function withOccupants(people: Person[]): (rooms: Unit['rooms']) => z.infer<typeof unit.shape.rooms> {
  const occupants = new Map(people.map((person) => [person.bedId, person.id]));
  return (rooms) =>
    rooms.map((room) => ({
      ...room,
      beds: room.beds.map((each) => ({ ...each, occId: occupants.get(each.id) ?? null })),
    }));
}

export const organizationList = defineQuery({
  ...forEveryone(
    'organization.list',
    '/api/organization/list',
    "The organisation, with the caller's facilities, their units, rooms and beds, and the category tree",
  ),
  output: z.array(named.extend({ sites: z.array(site), category: tree })),
  async run(_, { store }) {
    const { settings, facilities, units } = await readReference(store);
    const occupied = withOccupants(await store.find(personRecord, 'bedId', {}));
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
          rooms: occupied(each.rooms),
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

export const getUnit = defineQuery({
  name: 'units.get',
  summary: 'One unit, with its rooms and beds',
  right: appRights.use,
  route: { method: 'GET', path: '/api/units/:id' },
  input: z.object({ id: listId }),
  output: unitSchema.pick({ id: true, displayText: true, archived: true, code: true, facilityId: true }).extend({
    siteId: z.int(),
    rooms: unit.shape.rooms,
  }),
  async run({ id }, { store }) {
    const { displayText, archived, code, facilityId, rooms } = found(await store.get(unitRecord, id));
    const occupied = withOccupants(await store.find(personRecord, 'facilityId', facilityId));
    return { id, displayText, archived, code, facilityId, siteId: facilityId, rooms: occupied(rooms) };
  },
});
