import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { mergeEdit, startingValues } from '../core/merge-edit';
import { bringHistory } from './history';
import { personFields, personRecord } from './person';
import { personRowSchema, readPersonRow } from './person-row';
import { settlePerson } from './person-rules';

export const updatePerson = defineCommand({
  name: 'person.update',
  version: 1,
  summary: 'Edit a resident or staff member',
  right: 'person.modify',
  route: { method: 'PUT', path: '/api/clients/:id' },
  input: personFields.partial().extend({
    id: recordId,
    from: startingValues,
  }),
  output: personRowSchema,
  async run({ id, from, ...changes }, context) {
    const before = await context.store.require(personRecord, id);
    const person = await settlePerson(mergeEdit(before, changes, from), before, context);
    await context.store.update(personRecord, person);
    if (person.facilityId !== before.facilityId) await bringHistory(person, context.store);
  },
  reply: readPersonRow,
});
