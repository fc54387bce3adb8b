import { employmentChanged } from '../employment/save-employment';
import { personAdded, personEdited } from '../people/hooks';
import { placeStaffRecords } from './dated-records';
import { firstStays, impliedStays } from './implied-stays';

export const contributions = [
  employmentChanged.add(placeStaffRecords),
  personAdded.add(async (person, { admissionDate }, context) => {
    if (person.personType === 'Client') await firstStays(person, admissionDate, context);
  }),
  personEdited.add(async ({ before, person, moved, id }, context) => {
    if (moved) await impliedStays(before, person, id, context);
  }),
];
