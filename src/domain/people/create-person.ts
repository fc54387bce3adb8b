import { defineCommand } from '../core/command';
import { calendarDate, newId } from '../core/fields';
import { Problem, REQUIRED } from '../core/problem';
import { requireRight } from '../core/rights';
import { blankOf, mergeEdit } from '../edits/merge-edit';
import { labelsOf } from '../lists/storage';
import { personAdded } from './hooks';
import { requireUnlocked } from './locks';
import { personFields, personRecord, personSchema, personType } from './person';
import { onPerson } from './person-row';
import { settlePerson } from './person-rules';
import { keepProvider } from './providers';
import { staffRights } from './rights';

const blank = { ...blankOf(personSchema), facilities: [], unitIds: [], onLeave: false, flags: [], alsoKnownAs: [] };

export const createPerson = defineCommand({
  ...onPerson,
  name: 'person.create',
  summary: 'Add a resident or staff member',
  route: { method: 'POST', path: '/api/clients' },
  labels: labelsOf({ employeeType: 'employeeTypes' }),
  input: personFields
    .partial()
    .required({ facilityId: true, firstName: true, lastName: true })
    .extend({
      id: newId,
      personType: personType.default('Client'),
      status: personFields.shape.status.default('C'),
      admissionDate: calendarDate.nullish().describe('Residents. Without it, their stay is counted from today'),
      hireDate: calendarDate
        .nullish()
        .describe('Staff: their first day. Without it, they count in every earlier period'),
      endDate: calendarDate.nullish().describe('Staff who have left: their last day'),
    })
    // Also a rule of the handler. Here it runs beside the other fields' errors, so that a form marks them all at once.
    .refine((person) => person.personType === 'Staff' || Boolean(person.patientId ?? person.externalId), {
      path: ['patientId'],
      error: REQUIRED,
      when: ({ issues }) => issues.length > 0 && issues.every((issue) => issue.path?.length),
    }),
  async run({ admissionDate, hireDate, endDate, ...input }, context) {
    const { store, user } = context;
    // Before any lookup, or a 409 would confirm a staff ID to someone who may not see staff.
    if (input.personType === 'Staff') requireRight(user, staffRights.read);
    if (!user.facilityIds.includes(input.facilityId)) throw new Problem('facility-forbidden');
    await requireUnlocked('details', input, context);
    if (input.personType === 'Staff' && endDate) input.status = 'D';
    const person = await settlePerson(personSchema.parse(mergeEdit<object>(blank, input)), undefined, context);
    await store.insert(personRecord, person);
    if (person.personType === 'Staff') await keepProvider(person, store);
    await store.catalogue.tell(personAdded, person, { admissionDate, hireDate, endDate }, context);
  },
});
