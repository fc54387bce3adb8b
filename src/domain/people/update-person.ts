import { impliedStays } from '../census/implied-stays';
import { defineCommand } from '../core/command';
import { calendarDate, newId, recordId } from '../core/fields';
import { changedFields, mergeEdit, startingValues } from '../edits/merge-edit';
import { impliedEmployment } from '../employment/implied-employment';
import { labelsOf } from '../lists/storage';
import { keepLinksOfPersonUp } from '../outbreaks/link';
import { PLACE_FIELDS } from '../places/places';
import { requirePerson } from './about-person';
import { bringHistory } from './history';
import { requireUnlocked } from './locks';
import { personFields, personRecord } from './person';
import { personRowSchema, readPersonRow } from './person-row';
import { settlePerson } from './person-rules';
import { keepProvider } from './providers';
import { personRights } from './rights';
import { withFacilities } from './workplaces';

const FROM_STAYS = ['facilityId', 'unitId', 'bedId', 'status', 'dateOfDeath'];
const ADDRESS = ['address1', 'address2', 'city', 'state', 'province', 'postalCode'];

export const updatePerson = defineCommand({
  name: 'person.update',
  version: 1,
  summary: 'Edit a resident or staff member',
  right: personRights.modify,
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
  output: personRowSchema,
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
    if (moved) await impliedStays(before, person, stayId, context);
    if (!isStaff) return;
    await impliedEmployment(before, person, { id: stayId, effectiveDate }, context);
    await keepProvider(person, store);
    if (changed.includes('dateOfDeath')) await keepLinksOfPersonUp(person.id, store);
    if (changed.includes('facilities') || changed.includes('facilityId')) await bringHistory(person, store);
  },
  reply: readPersonRow,
});
