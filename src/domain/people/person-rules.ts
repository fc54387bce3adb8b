import { dateIn } from '../core/calendar';
import type { CommandContext } from '../core/command';
import { requireRight } from '../core/permissions';
import { check, Problem, REQUIRED } from '../core/problem';
import { checkOffered, checkPlace } from '../organization/check-place';
import { readSettings, type Settings } from '../organization/settings';
import { personRecord, type PersonFields } from './person';

export function fitsPatientId(id: string, settings: Settings): boolean {
  return settings.patientIdType === 'text' || /^\d+$/.test(id);
}

const uniqueIds = [
  ['patientId', 'This Patient ID already exists'],
  ['staffId', 'This Staff ID already exists'],
  ['externalId', 'This external ID already exists'],
] as const;

async function checkFields(person: PersonFields, context: CommandContext): Promise<void> {
  const { timeZone } = await checkPlace(person, context);
  const settings = await readSettings(context.store);
  const today = dateIn(context.enteredAt, timeZone);
  const { patientId, dateOfBirth, dateOfDeath } = person;
  const isStaff = person.personType === 'Staff';
  check({
    patientId: patientId
      ? !fitsPatientId(patientId, settings) && 'Patient ID must be a number'
      : !isStaff && !person.externalId && REQUIRED,
    staffId: isStaff && !person.staffId && REQUIRED,
    bedId: isStaff && person.bedId !== null && 'Staff cannot be assigned a bed',
    dateOfBirth: dateOfBirth && dateOfBirth > today && 'Date of birth cannot be in the future',
    dateOfDeath:
      dateOfDeath &&
      ((dateOfDeath > today && 'Date of death cannot be in the future') ||
        (dateOfBirth && dateOfDeath < dateOfBirth && 'Date of death cannot be before the date of birth')),
  });
}

/** Checks a new or edited person, and works out what follows from their fields. */
export async function settlePerson(
  edited: PersonFields,
  before: PersonFields | undefined,
  context: CommandContext,
): Promise<PersonFields> {
  // Before any lookup, or a 409 would confirm a staff ID to someone who may not see staff.
  if (edited.personType === 'Staff') requireRight(context.user, 'staff.read');
  const person = { ...edited };
  if (person.dateOfDeath) person.status = 'D';
  if (person.status !== 'C') person.bedId = null;
  await checkFields(person, context);
  const moved = (['facilityId', 'unitId', 'bedId', 'status'] as const).some(
    (field) => person[field] !== before?.[field],
  );
  if (moved && person.status === 'C') await checkOffered(person, context);

  const holderOf = async (field: 'bedId' | (typeof uniqueIds)[number][0]): Promise<string | undefined> => {
    const value = person[field];
    if (value === null || value === before?.[field]) return undefined;
    return (await context.store.find(personRecord, field, value)).find((other) => other.id !== person.id)?.id;
  };

  for (const [field, message] of uniqueIds) {
    const holder = await holderOf(field);
    if (holder && !context.queued) throw new Problem('duplicate-person', { errors: { [field]: message } });
    if (holder) person.duplicateOf = holder;
  }

  const occupant = await holderOf('bedId');
  if (occupant && !context.queued) throw new Problem('bed-occupied', { errors: { bedId: 'This bed is occupied' } });
  if (occupant) return { ...person, bedId: null, bedClashWith: occupant };
  return person.bedId === null ? person : { ...person, bedClashWith: null };
}
