import { impliedStays } from '../census/implied-stays';
import { defineCommand } from '../core/command';
import { newId, recordId } from '../core/fields';
import { changedFields, mergeEdit, startingValues } from '../core/merge-edit';
import { invalid, REQUIRED } from '../core/problem';
import { requirePerson } from './about-person';
import { bringHistory } from './history';
import { requireUnlocked } from './locks';
import { personFields, personRecord, type PersonFields } from './person';
import { personRowSchema, readPersonRow } from './person-row';
import { settlePerson } from './person-rules';
import { keepProvider } from './providers';

const FROM_STAYS = ['facilityId', 'unitId', 'bedId', 'status', 'dateOfDeath'];

/** A new main facility replaces the old one, and a list without the main facility gives a new one. */
function withWorkplaces(staff: PersonFields, before: PersonFields): PersonFields {
  const { facilityId, facilities } = staff;
  if (facilities.includes(facilityId)) return staff;
  if (facilityId !== before.facilityId)
    return { ...staff, facilities: facilities.filter((id) => id !== before.facilityId) };
  if (facilities[0] === undefined) throw invalid({ facilities: REQUIRED });
  return { ...staff, facilityId: facilities[0] };
}

export const updatePerson = defineCommand({
  name: 'person.update',
  version: 1,
  summary: 'Edit a resident or staff member',
  right: 'person.modify',
  route: { method: 'PUT', path: '/api/clients/:id' },
  input: personFields.partial().extend({
    id: recordId,
    stayId: newId.describe("A change to a resident's place or status is recorded as a stay that begins today"),
    from: startingValues,
  }),
  output: personRowSchema,
  async run({ id, stayId, from, ...changes }, context) {
    const { store } = context;
    const before = await requirePerson(store, id);
    const edited = mergeEdit(before, changes, from);
    const isStaff = before.personType === 'Staff';
    const changed = changedFields(before, edited).filter((field) => field !== 'photo');
    const moved = !isStaff && changed.some((field) => FROM_STAYS.includes(field));
    if (moved) await requireUnlocked('stays', before, context);
    if (changed.some((field) => isStaff || !FROM_STAYS.includes(field)))
      await requireUnlocked('details', before, context);

    const person = await settlePerson(isStaff ? withWorkplaces(edited, before) : edited, before, context);
    await store.update(personRecord, person);
    if (moved) await impliedStays(before, person, stayId, context);
    if (!isStaff) return;
    await keepProvider(person, store);
    if (changed.includes('facilities') || changed.includes('facilityId')) await bringHistory(person, store);
  },
  reply: readPersonRow,
});
