import { employmentChanged } from '../employment/hooks';
import { personAdded, personEdited } from '../people/hooks';
import { firstStays, impliedStays } from './implied-stays';
import { placeStaffRecords } from './place-staff-records';

export const contributions = [
  employmentChanged.add(placeStaffRecords),
  personAdded.add(async (person, { admissionDate }, context) => {
    if (person.personType === 'Client') await firstStays(person, admissionDate, context);
  }),
  personEdited.add(async ({ before, person, moved, id }, context) => {
    if (moved) await impliedStays(before, person, id, context);
  }),
];
