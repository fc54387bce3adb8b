import { z } from 'zod';
import { defineCommand } from '../core/command';
import { requiredText } from '../core/fields';
import { found } from '../core/store';
import { bedsOf, facilityRecord, facilitySchema, unitRecord } from './places';

const newRoom = z.object({ displayText: requiredText(250), beds: z.array(requiredText(250)).max(20) });
const newUnit = z.object({ displayText: requiredText(250), code: requiredText(50), rooms: z.array(newRoom).max(500) });

function idsAfter(taken: readonly { id: number }[]): () => number {
  let last = taken.reduce((highest, { id }) => Math.max(highest, id), 0);
  return () => (last += 1);
}

export const createFacility = defineCommand({
  name: 'facility.create',
  version: 1,
  summary: 'Add a facility with its units, rooms and beds',
  right: 'setup.manage',
  route: { method: 'POST', path: '/api/organization/facilities' },
  onlineOnly: true,
  input: facilitySchema.extend({ units: z.array(newUnit).max(100) }),
  output: facilitySchema,
  async run({ units, ...facility }, { store }) {
    await store.insert(facilityRecord, facility);
    const existing = await store.all(unitRecord);
    const unitId = idsAfter(existing);
    const roomId = idsAfter(existing.flatMap((unit) => unit.rooms));
    const bedId = idsAfter(existing.flatMap(bedsOf));
    for (const unit of units) {
      const rooms = unit.rooms.map((room) => ({
        id: roomId(),
        displayText: room.displayText,
        beds: room.beds.map((displayText) => ({ id: bedId(), displayText })),
      }));
      await store.insert(unitRecord, { ...unit, id: unitId(), facilityId: facility.id, rooms });
    }
  },
  reply: async ({ id }, { store }) => found(await store.get(facilityRecord, id)),
});
