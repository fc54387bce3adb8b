import { defineCommand } from '../core/command';
import { newId } from '../core/fields';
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
    .extend({ id: newId, personType: personType.default('Client'), status: personFields.shape.status.default('C') }),
  output: personRowSchema,
  async run(input, context) {
    const given = Object.entries(input).filter(([, value]) => value !== undefined);
    const person = personSchema.parse({ ...blank, ...Object.fromEntries(given) });
    await context.store.insert(personRecord, await settlePerson(person, undefined, context));
  },
  reply: readPersonRow,
});
