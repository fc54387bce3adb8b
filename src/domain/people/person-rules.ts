import type { CommandContext } from '../core/command';
import { check, Problem, REQUIRED } from '../core/problem';
import { readSettings, type Settings } from '../settings/settings';
import { todayAmong } from './about-person';
import { staffRules } from './hooks';
import { facilitiesOf, personRecord, type PersonFields } from './person';
import { readStaffIds } from './staff-ids';

export function fitsPatientId(id: string, settings: Settings): boolean {
  return settings.patientIdType === 'text' || /^\d+$/.test(id);
}

const uniqueIds = [
  ['patientId', 'This Patient ID already exists'],
  ['staffId', 'This Staff ID already exists'],
  ['externalId', 'This external ID already exists'],
] as const;

async function checkFields(
  person: PersonFields,
  before: PersonFields | undefined,
  context: CommandContext,
): Promise<void> {
  const settings = await readSettings(context.store);
  const today = await todayAmong([...facilitiesOf(person), ...(before ? facilitiesOf(before) : [])], context);
  const { patientId, dateOfBirth, dateOfDeath } = person;
  const isStaff = person.personType === 'Staff';
  // A line list names staff without these, and its people must still be editable.
  const lacks = (field: 'providerType' | 'employeeType'): boolean =>
    isStaff && !person[field] && !context.imported && before?.[field] !== null;
  check({
    patientId: patientId
      ? patientId !== before?.patientId && !fitsPatientId(patientId, settings) && 'Patient ID must be a number'
      : !isStaff && !person.externalId && REQUIRED,
    staffId:
      isStaff &&
      !person.staffId &&
      !settings.staffIdAutomatic &&
      before?.staffId !== null &&
      !context.queued &&
      REQUIRED,
    providerType: lacks('providerType') && REQUIRED,
    employeeType: lacks('employeeType') && REQUIRED,
    bedId: isStaff && person.bedId !== null && 'Staff cannot be assigned a bed',
    dateOfBirth:
      dateOfBirth &&
      dateOfBirth !== before?.dateOfBirth &&
      dateOfBirth > today &&
      'Date of birth cannot be in the future',
    dateOfDeath:
      dateOfDeath &&
      ((dateOfDeath !== before?.dateOfDeath && dateOfDeath > today && 'Date of death cannot be in the future') ||
        (dateOfBirth && dateOfDeath < dateOfBirth && 'Date of death cannot be before the date of birth')),
  });
}

/** Checks a new or edited person, and works out what follows from their fields. Stays settle a resident's place. */
export async function settlePerson(
  edited: PersonFields,
  before: PersonFields | undefined,
  context: CommandContext,
): Promise<PersonFields> {
  const { store, queued, receivedAt } = context;
  const isStaff = edited.personType === 'Staff';
  const { unitIds: _, staffCategory: __, ...resident } = edited;
  let person: PersonFields = isStaff ? edited : { ...resident, facilities: [] };
  if (isStaff) for (const settle of store.catalogue.addedTo(staffRules)) person = await settle(person, before, context);
  if (person.dateOfDeath) person.status = 'D';
  await checkFields(person, before, context);
  // Only the server numbers staff, so that two tablets cannot pick the same number.
  if (isStaff && !person.staffId && receivedAt !== null) person.staffId = (await readStaffIds(store)).nextStaffId;

  const changedIds = uniqueIds.filter(([field]) => person[field] !== (before?.[field] ?? null));
  if (changedIds.length > 0) person.duplicateOf = null;
  for (const [field, message] of changedIds.length > 0 ? uniqueIds : []) {
    const value = person[field];
    const holders = value === null ? [] : await store.find(personRecord, field, value);
    // The ID of a merged record still finds the person, so nobody else may take it.
    const holder = holders.map((other) => other.mergedInto ?? other.id).find((id) => id !== person.id);
    if (holder && !queued && value !== before?.[field])
      throw new Problem('duplicate-person', { errors: { [field]: message }, existingId: holder });
    if (holder) person.duplicateOf = holder;
  }
  return person;
}
