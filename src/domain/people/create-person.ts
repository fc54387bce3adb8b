import { defineCommand } from '../core/command';
import { newId } from '../core/fields';
import { REQUIRED } from '../core/problem';
import { personFields, personRecord, personSchema, personType } from './person';
import { personRowSchema, readPersonRow } from './person-row';
import { settlePerson } from './person-rules';

const blank = Object.fromEntries(Object.keys(personSchema.shape).map((field) => [field, null]));

export const createPerson = defineCommand({
  name: 'person.create',
  version: 1,
  summary: 'Add a resident or staff member',
  right: 'person.modify',
  route: { method: 'POST', path: '/api/clients' },
  input: personFields
    .partial()
    .required({ facilityId: true, firstName: true, lastName: true })
    .extend({ id: newId, personType: personType.default('Client'), status: personFields.shape.status.default('C') })
    // Also a rule of the handler. Here it runs beside the other fields' errors, so that a form marks them all at once.
    .refine((person) => person.personType === 'Staff' || Boolean(person.patientId ?? person.externalId), {
      path: ['patientId'],
      error: REQUIRED,
      when: ({ issues }) => issues.length > 0 && issues.every((issue) => issue.path?.length),
    }),
  output: personRowSchema,
  async run(input, context) {
    const given = Object.entries(input).filter(([, value]) => value !== undefined);
    const person = personSchema.parse({ ...blank, ...Object.fromEntries(given) });
    await context.store.insert(personRecord, await settlePerson(person, undefined, context));
  },
  reply: readPersonRow,
});
