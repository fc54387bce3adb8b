import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId, optionalText, requiredText } from '../core/fields';
import { check } from '../core/problem';
import { setupRights } from '../core/rights';
import type { CommandStore } from '../core/staged-store';
import { found, type Reader } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { idsAfter, nameClash } from '../lists/naming';
import { readList } from '../lists/storage';
import { requireVacant } from './occupancy';
import { facilityRecord, unitRecord, unitSchema, type Unit } from './places';
import { answersWithUnit, newRooms, withRooms } from './rooms';

export const newUnit = z.object({
  displayText: requiredText(250),
  code: optionalText(50).optional().describe('What other systems call it. By default, its name in capitals'),
  rooms: newRooms,
});

async function checkName(store: Reader, unit: Unit, fieldPrefix = ''): Promise<void> {
  const siblings = (await store.all(unitRecord)).filter(({ facilityId }) => facilityId === unit.facilityId);
  check({ [`${fieldPrefix}displayText`]: nameClash(siblings, unit) });
}

export async function insertUnit(
  store: CommandStore,
  facilityId: number,
  { displayText, code, rooms }: z.output<typeof newUnit>,
  fieldPrefix = '',
): Promise<void> {
  const unit = {
    id: idsAfter(await store.all(unitRecord))(),
    facilityId,
    displayText,
    code: code ?? displayText.toUpperCase().replace(/\s+/g, '_').slice(0, 50),
    rooms: await withRooms(store, [], rooms, fieldPrefix),
  };
  await checkName(store, unit, fieldPrefix);
  await store.insert(unitRecord, unit);
}

export const createUnit = defineCommand({
  name: 'unit.create',
  summary: 'Add a unit with its rooms and beds',
  right: setupRights.manage,
  route: { method: 'POST', path: '/api/organization/units' },
  onlineOnly: true,
  input: newUnit.extend({ facilityId: listId }),
  output: unitSchema,
  async run({ facilityId, ...unit }, { store }) {
    await store.require(facilityRecord, facilityId);
    await insertUnit(store, facilityId, unit);
  },
  reply: async (_, { store }) => found((await readList(store, unitRecord)).at(-1)),
});

export const updateUnit = defineCommand({
  name: 'unit.update',
  summary: 'Change, archive or restore a unit',
  right: setupRights.manage,
  route: { method: 'PUT', path: '/api/organization/units/:id' },
  onlineOnly: true,
  input: unitSchema
    .pick({ displayText: true, code: true, archived: true })
    .partial()
    .extend({ id: listId, from: startingValues }),
  ...answersWithUnit,
  async run({ id, from, ...changes }, { store }) {
    const current = await store.require(unitRecord, id);
    const unit = mergeEdit({ archived: false, ...current }, changes, from);
    await checkName(store, unit);
    if (unit.archived && !current.archived) {
      await requireVacant(store, unit.facilityId, unit.displayText, (place) => place.unitId === id);
    }
    await store.update(unitRecord, unit);
  },
});
