import { field, wordsFor, type EntryWords, type TypedField } from '../edits/entry-words';
import { bedsOf } from '../places/places';
import { namedUnits, unitFields } from '../reference/unit-fields';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { createPerson } from './create-person';
import { describeSwab } from './describe-flag';
import { acquiredLabels, carriageLabels, flagKindLabels, flagLabel, woundTypeLabels, type Swab } from './flags';
import { resistanceLabels } from '../lists/resistance';
import { fullName, genderLabels, personRecord, staffCategoryLabels, statusLabels } from './person';
import { saveFlag } from './save-flag';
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

export function placeFields(context: WordsContext): TypedField[] {
  const beds = namedUnits(context).flatMap((unit) =>
    bedsOf(unit).map(({ id, label }) => ({ id, displayText: `${unit.displayText} ${label}` })),
  );
  return [...unitFields(context), field.oneOf('bedId', 'Bed', beds)];
}

export function unitsField(context: WordsContext): TypedField {
  return field.someOf('unitIds', 'Units', namedUnits(context));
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
    field.fixed('photo', 'Photo', () => 'A new photo', 'A different photo'),
  ].filter(({ path }) => path in input);
}

async function whichFlag(
  { id, flagId }: { id: string; flagId: string },
  context: WordsContext,
): Promise<Pick<EntryWords, 'about' | 'timeZone'>> {
  const person = await context.store.get(personRecord, id);
  const flag = person?.flags.find((each) => each.id === flagId);
  return whereAndWhen(person, context, flag && `${flagLabel(flag)} since`, flag?.startDate);
}

export const peopleWords = [
  wordsFor(createPerson, (input, context: WordsContext) => ({
    title: `New ${input.personType === 'Staff' ? 'staff member' : 'resident'} ${fullName(input)}`,
    fields: personFields(input, context),
  })),
  wordsFor(updatePerson, async (input, context: WordsContext) => ({
    title: `Changes to ${await nameOf(input.id, context)}`,
    fields: personFields(input, context),
  })),
  wordsFor(saveFlag, async (input, context: WordsContext) => ({
    title: `${input.active === false ? 'Deleting a' : 'A'} standing flag on ${await nameOf(input.id, context)}`,
    ...(await whichFlag(input, context)),
    fields: [
      field.oneOf('kind', 'Flag', flagKindLabels),
      field.plain('text', 'organism', 'Organism'),
      field.plain('date', 'startDate', 'Start date'),
      field.plain('date', 'endDate', 'End date'),
      field.someOf('resistance', 'Resistance', resistanceLabels),
      field.oneOf('carriage', 'Colonised or infected', carriageLabels),
      field.oneOf('acquired', 'Acquired', acquiredLabels),
      field.items('swabs', 'Clearance swabs', (swab: Swab) => describeSwab(swab, context.settings.dateFormat)),
      field.plain('text', 'site', 'Site'),
      field.oneOf('woundType', 'Type of wound', woundTypeLabels),
      field.plain('text', 'reason', 'Reason'),
      field.plain('date', 'reviewDate', 'Review date'),
      field.fixed('active', 'Deleted', (active) => (active ? 'No' : 'Yes')),
    ].filter(({ path }) => path in input),
  })),
];
