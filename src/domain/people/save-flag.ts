import { defineCommand } from '../core/command';
import { newId, recordId } from '../core/fields';
import { parseInput } from '../core/parse-input';
import { check, REQUIRED } from '../core/problem';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { labelsOf } from '../lists/storage';
import { requirePerson, todayAmong } from './about-person';
import { flagSchema } from './flags';
import { catheterChanged } from './hooks';
import { facilitiesOf, personRecord } from './person';
import { onPerson } from './person-row';

const MOST_FLAGS = 200;

export const saveFlag = defineCommand({
  ...onPerson,
  name: 'person.saveFlag',
  summary: 'Add, end, correct or delete a standing flag',
  route: { method: 'POST', path: '/api/clients/:id/flags' },
  input: flagSchema.omit({ joinedIds: true }).partial().extend({ id: recordId, flagId: newId, from: startingValues }),
  labels: labelsOf({ organism: 'organisms' }),
  async run({ id, flagId, from, ...changes }, context) {
    const person = await requirePerson(context.store, id);
    const before = person.flags.find((each) => each.id === flagId || each.joinedIds?.includes(flagId));
    const start = before ?? { id: flagId, organism: null, endDate: null, active: true };
    const edited = mergeEdit<object>(start, changes, before && from, {
      whole: [['kind', 'organism']],
      related: [['startDate', 'endDate']],
      noteSeen: context.noteSeen,
      of: person,
      storedAs: (field) => `flags.${person.flags.findIndex((each) => each === before)}.${field}`,
    });
    const flag = parseInput(flagSchema, edited);
    const today = await todayAmong(facilitiesOf(person), context);
    check({
      kind: !before && person.flags.length >= MOST_FLAGS && `A person can have up to ${MOST_FLAGS} flags`,
      organism: flag.kind === 'organism' && !flag.organism && REQUIRED,
      startDate: flag.startDate !== before?.startDate && flag.startDate > today && 'Start date cannot be in the future',
      endDate:
        flag.endDate &&
        ((flag.endDate < flag.startDate && 'End date cannot be before the start date') ||
          (flag.endDate !== before?.endDate && flag.endDate > today && 'End date cannot be in the future')),
    });
    const flags = before ? person.flags.map((each) => (each === before ? flag : each)) : [...person.flags, flag];
    await context.store.update(personRecord, { ...person, flags });
    if (flag.kind === 'catheter' || before?.kind === 'catheter')
      await context.store.catalogue.tell(catheterChanged, person.id, context);
  },
});
