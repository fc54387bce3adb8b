import { field, wordsFor, type TypedField } from '../core/entry-words';
import { bedsOf } from '../organization/places';
import type { WordsContext } from '../organization/words-context';
import { createPerson } from './create-person';
import { fullName, genderLabels, personRecord } from './person';
import { updatePerson } from './update-person';

export async function nameOf(personId: string | undefined, { store }: WordsContext): Promise<string> {
  const person = personId ? await store.get(personRecord, personId) : undefined;
  return person ? fullName(person) : 'someone who is not on this device';
}

const texts = {
  firstName: 'First name',
  middleName: 'Middle name',
  lastName: 'Last name',
  patientId: 'Patient ID',
  staffId: 'Staff ID',
  externalId: 'External ID',
  address1: 'Address',
  address2: 'Address, second line',
  city: 'City',
  state: 'State',
  province: 'Province',
  postalCode: 'Postal code',
};

const labelled = (labels: Record<string, string>): { id: string; displayText: string }[] =>
  Object.entries(labels).map(([id, displayText]) => ({ id, displayText }));

function personFields(input: object, { facilities, units, places }: WordsContext): TypedField[] {
  const beds = units.flatMap((unit) =>
    bedsOf(unit).map(({ id, label }) => ({ id, displayText: `${places.distinctUnitName(unit.id)} ${label}` })),
  );
  return [
    ...Object.entries(texts).map(([path, label]) => field.plain('text', path, label)),
    field.plain('date', 'dateOfBirth', 'Date of birth'),
    field.plain('date', 'dateOfDeath', 'Date of death'),
    field.oneOf('gender', 'Gender', labelled(genderLabels)),
    field.oneOf('status', 'Status', labelled({ C: 'Active', D: 'Discharged', T: 'Transferred' })),
    field.oneOf('facilityId', 'Facility', facilities),
    field.oneOf(
      'unitId',
      'Unit',
      units.map(({ id }) => ({ id, displayText: places.distinctUnitName(id) })),
    ),
    field.oneOf('bedId', 'Bed', beds),
  ].filter(({ path }) => path in input);
}

export const peopleWords = [
  wordsFor(createPerson, (input, context: WordsContext) =>
    Promise.resolve({
      title: `New ${input.personType === 'Staff' ? 'staff member' : 'resident'} ${fullName(input)}`,
      fields: personFields(input, context),
    }),
  ),
  wordsFor(updatePerson, async (input, context: WordsContext) => ({
    title: `Changes to ${await nameOf(input.id, context)}`,
    fields: personFields(input, context),
  })),
];
