import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId, requiredText } from '../core/fields';
import { check } from '../core/problem';
import type { QueryContext } from '../core/query';
import { setupRights } from '../core/rights';
import { found, type Reader } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { firstNameClash, idsAfter, nameClash } from '../lists/naming';
import { NOT_IN_LIST } from '../lists/pick-lists';
import { requireVacant } from './occupancy';
import { bedsOf, placeSchema, unitRecord, unitSchema, type Room, type Unit } from './places';
import { MOST_BEDS, MOST_ROOMS, type NewRoom } from './read-rooms';

export const newRooms = z
  .array(z.object({ displayText: requiredText(250), beds: z.array(requiredText(250)).max(MOST_BEDS) }))
  .max(MOST_ROOMS);

export const answersWithUnit = {
  output: unitSchema,
  reply: async ({ id }: { id: number }, { store }: QueryContext): Promise<Unit> =>
    found(await store.get(unitRecord, id)),
};

/** A unit's rooms with these added. Room and bed ids are unique across the organisation. */
export async function withRooms(store: Reader, existing: Room[], wanted: NewRoom[], fieldPrefix = ''): Promise<Room[]> {
  const units = await store.all(unitRecord);
  const [roomId, bedId] = [idsAfter(units.flatMap((unit) => unit.rooms)), idsAfter(units.flatMap(bedsOf))];
  const added = wanted.map((room) => ({
    id: roomId(),
    displayText: room.displayText,
    beds: room.beds.map((displayText) => ({ id: bedId(), displayText })),
  }));
  const rooms = [...existing, ...added];
  const roomClash = firstNameClash(rooms, added);
  const bedClash = added.map(({ beds }) => firstNameClash(beds, beds)).find(Boolean);
  check({
    [`${fieldPrefix}rooms`]:
      (rooms.length > MOST_ROOMS && `A unit can have up to ${MOST_ROOMS} rooms`) ||
      (roomClash && `Room ${roomClash}`) ||
      (bedClash && `Bed ${bedClash}`),
  });
  return rooms;
}

export const addRooms = defineCommand({
  name: 'unit.addRooms',
  summary: 'Add rooms and beds to a unit',
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/organization/units/:id/rooms' },
  onlineOnly: true,
  input: z.object({ id: listId, rooms: newRooms.min(1, 'Name at least one room') }),
  ...answersWithUnit,
  async run({ id, rooms }, { store }) {
    const unit = await store.require(unitRecord, id);
    await store.update(unitRecord, { ...unit, rooms: await withRooms(store, unit.rooms, rooms) });
  },
});

export const updateRoom = defineCommand({
  name: 'unit.updateRoom',
  summary: 'Change, archive or restore a room or its beds',
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/units/:id/rooms/:roomId' },
  onlineOnly: true,
  input: placeSchema.partial({ displayText: true }).extend({
    roomId: listId,
    beds: z
      .array(placeSchema.partial({ id: true }))
      .max(MOST_BEDS)
      .default([])
      .describe('A bed with no id is added. Beds that are left out stay as they are'),
    from: startingValues,
  }),
  ...answersWithUnit,
  async run({ id, roomId, beds: sent, from, ...changes }, { store }) {
    const unit = await store.require(unitRecord, id);
    const current = found(unit.rooms.find((room) => room.id === roomId));
    const bedId = idsAfter((await store.all(unitRecord)).flatMap(bedsOf));
    const edited = sent.map((bed) => ({ ...bed, id: bed.id ?? bedId() }));
    const beds = [
      ...current.beds.map((bed) => ({ ...bed, ...sent.find((each) => each.id === bed.id) })),
      ...edited.filter((_, row) => sent[row]?.id === undefined),
    ];
    const room = { ...mergeEdit({ archived: false, ...current }, changes, from), beds };
    check({
      displayText: nameClash(unit.rooms, room),
      beds: beds.length > MOST_BEDS && `A room can have up to ${MOST_BEDS} beds`,
      ...Object.fromEntries(edited.map((bed, row) => [`beds.${row}.displayText`, nameClash(beds, bed)])),
      ...Object.fromEntries(
        sent.map((bed, row) => [
          `beds.${row}.id`,
          bed.id !== undefined && !current.beds.some((each) => each.id === bed.id) && NOT_IN_LIST,
        ]),
      ),
    });

    const changed = { ...unit, rooms: unit.rooms.map((each) => (each === current ? room : each)) };
    const archivedBefore = new Set(bedsOf(unit).flatMap((bed) => (bed.archived ? bed.id : [])));
    for (const bed of bedsOf(changed).filter((each) => each.archived && !archivedBefore.has(each.id))) {
      await requireVacant(store, unit.facilityId, `Bed ${bed.label}`, (place) => place.bedId === bed.id);
    }
    await store.update(unitRecord, changed);
  },
});
