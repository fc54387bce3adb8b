import { z } from 'zod';
import { listId } from '../../domain/core/fields';
import { defineQuery } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { personRecord } from '../../domain/people/person';
import { placeSchema, unitRecord, unitSchema } from '../../domain/places/places';

const ofUnit = z.object({ id: listId });
const bed = placeSchema.extend({
  occId: z.string().nullable().describe('Its occupant, for callers who may read residents'),
});

export const getUnit = defineQuery({
  name: 'units.get',
  summary: 'One unit, with its rooms and beds',
  right: appRights.use,
  route: { method: 'GET', path: '/api/units/:id' },
  input: ofUnit,
  output: unitSchema.pick({ id: true, displayText: true, archived: true, code: true, facilityId: true }).extend({
    siteId: z.int(),
    rooms: z.array(placeSchema.extend({ beds: z.array(bed) })),
  }),
  async run({ id }, { store }) {
    const { displayText, archived, code, facilityId, rooms } = found(await store.get(unitRecord, id));
    const people = await store.find(personRecord, 'facilityId', facilityId);
    const occupants = new Map(people.map((person) => [person.bedId, person.id]));
    return {
      id,
      displayText,
      archived,
      code,
      facilityId,
      siteId: facilityId,
      rooms: rooms.map((room) => ({
        ...room,
        beds: room.beds.map((each) => ({ ...each, occId: occupants.get(each.id) ?? null })),
      })),
    };
  },
});
