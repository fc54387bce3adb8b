import { defineCommand } from '../core/command';
import { calendarDate, newId, recordId } from '../core/fields';
import { invalid, REQUIRED } from '../core/problem';
import { changedFields, mergeEdit, startingValues } from '../edits/merge-edit';
import { labelsOf } from '../lists/storage';
import { PLACE_FIELDS } from '../places/places';
import { bringHistory, requirePerson } from './about-person';
import { personEdited } from './hooks';
import { requireUnlocked } from './locks';
import { personFields, personRecord, type PersonFields } from './person';
import { onPerson } from './person-row';
import { settlePerson } from './person-rules';
import { keepProvider } from './providers';

const FROM_STAYS = ['facilityId', 'unitId', 'bedId', 'status', 'dateOfDeath'];
const ADDRESS = ['address1', 'address2', 'city', 'state', 'province', 'postalCode'];

/** A new main facility replaces the old one, and a list without the main facility gives a new one. */
function withFacilities(staff: PersonFields, before: PersonFields): PersonFields {
  const { facilityId, facilities } = staff;
  if (facilities.includes(facilityId)) return staff;
  if (facilityId !== before.facilityId)
    return { ...staff, facilities: facilities.filter((id) => id !== before.facilityId) };
  if (facilities[0] === undefined) throw invalid({ facilities: REQUIRED });
  return { ...staff, facilityId: facilities[0] };
}

export const updatePerson = defineCommand({
  ...onPerson,
  name: 'person.update',
  summary: 'Edit a resident or staff member',
  route: { method: 'PUT', path: '/api/clients/:id' },
  labels: labelsOf({ employeeType: 'employeeTypes' }),
  input: personFields.partial().extend({
    id: recordId,
    stayId: newId.describe("A change to a resident's place or status is recorded as a stay that begins today"),
    effectiveDate: calendarDate
      .nullish()
      .describe(
        'Staff: the first day of a new facility, unit or category, or the last of one that they leave. Today, without it',
      ),
    from: startingValues,
  }),
  async run({ id, stayId, effectiveDate, from, ...changes }, context) {
    const { store } = context;
    const before = await requirePerson(store, id);
    const isStaff = before.personType === 'Staff';
    const edited = mergeEdit(before, changes, from, {
      // Staff work in lists of places, which merge by item.
      whole: isStaff ? [] : [PLACE_FIELDS],
      related: [ADDRESS, ['status', 'dateOfDeath']],
      noteSeen: context.noteSeen,
    });
    const changed = changedFields(before, edited).filter((field) => field !== 'photo');
    const moved = !isStaff && changed.some((field) => FROM_STAYS.includes(field));
    if (moved) await requireUnlocked('stays', before, context);
    if (changed.some((field) => isStaff || !FROM_STAYS.includes(field)))
      await requireUnlocked('details', before, context);

    const person = await settlePerson(isStaff ? withFacilities(edited, before) : edited, before, context);
    await store.update(personRecord, person);
    await store.catalogue.tell(personEdited, { before, person, moved, id: stayId, effectiveDate }, context);
    if (!isStaff) return;
    await keepProvider(person, store);
    if (changed.includes('facilities') || changed.includes('facilityId')) await bringHistory(person, store);
  },
});
