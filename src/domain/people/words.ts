import { field, wordsFor, type EntryWords, type TypedField } from '../core/entry-words';
import { noteRecord } from '../notes/note';
import { addPersonNote, deletePersonNote } from '../notes/person-notes';
import { bedsOf } from '../organization/places';
import type { WordsContext } from '../organization/words-context';
import { createPerson } from './create-person';
import { flagKindLabels } from './flags';
import { mergePeople } from './merge-people';
import { fullName, genderLabels, personRecord, statusLabels } from './person';
import { saveFlag } from './save-flag';
import { staffCategoryLabels } from './staff-category';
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
  employeeType: 'Position',
};

export async function peopleField(personIds: readonly string[], context: WordsContext): Promise<TypedField> {
  const people = [];
  for (const id of personIds) people.push({ id, displayText: await nameOf(id, context) });
  return field.someOf('personIds', 'Individuals', people);
}

export function placeFields({ facilities, units, places }: WordsContext): TypedField[] {
  const named = units.map((unit) => ({ ...unit, displayText: places.distinctUnitName(unit.id) }));
  const beds = named.flatMap((unit) =>
    bedsOf(unit).map(({ id, label }) => ({ id, displayText: `${unit.displayText} ${label}` })),
  );
  return [
    field.oneOf('facilityId', 'Facility', facilities),
    field.oneOf('unitId', 'Unit', named),
    field.oneOf('bedId', 'Bed', beds),
  ];
}

export function unitsField({ units, places }: WordsContext): TypedField {
  const named = units.map(({ id }) => ({ id, displayText: places.distinctUnitName(id) }));
  return field.someOf('unitIds', 'Units', named);
}

function personFields(input: object, context: WordsContext): TypedField[] {
  return [
    ...Object.entries(texts).map(([path, label]) => field.plain('text', path, label)),
    field.plain('date', 'dateOfBirth', 'Date of birth'),
    field.plain('date', 'admissionDate', 'Admission date'),
    field.plain('date', 'hireDate', 'Hire date'),
    field.plain('date', 'endDate', 'Last day'),
    field.plain('date', 'effectiveDate', 'Date of the change'),
    field.plain('date', 'dateOfDeath', 'Date of death'),
    field.oneOf('gender', 'Gender', genderLabels),
    field.oneOf('status', 'Status', statusLabels),
    field.oneOf('providerType', 'Provider', ['Yes', 'No']),
    field.someOf('facilities', 'Facilities', context.facilities),
    field.oneOf('staffCategory', 'Category', staffCategoryLabels),
    unitsField(context),
    ...placeFields(context),
  ].filter(({ path }) => path in input);
}

export async function deletingNoteWords({ id }: { id: string }, context: WordsContext): Promise<EntryWords> {
  const note = await context.store.get(noteRecord, id);
  return { title: `Deleting a note on ${await nameOf(note?.personId, context)}`, fields: [] };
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
  wordsFor(saveFlag, async (input, context: WordsContext) => ({
    title: `${input.active === false ? 'Deleting a' : 'A'} standing flag on ${await nameOf(input.id, context)}`,
    fields: [
      field.oneOf('kind', 'Flag', flagKindLabels),
      field.plain('text', 'organism', 'Organism'),
      field.plain('date', 'startDate', 'Start date'),
      field.plain('date', 'endDate', 'End date'),
    ].filter(({ path }) => path in input),
  })),
  wordsFor(mergePeople, async ({ id, otherId }, context: WordsContext) => ({
    title: `Merging ${await nameOf(otherId, context)} into ${await nameOf(id, context)}`,
    fields: [],
  })),
  wordsFor(addPersonNote, async ({ refId }, context: WordsContext) => ({
    title: `Note on ${await nameOf(refId, context)}`,
    fields: [field.plain('text', 'content', 'Note')],
  })),
  wordsFor(deletePersonNote, deletingNoteWords),
];
