import { z } from 'zod';
import { readStays } from '../census/stay';
import { flagOpenDuplicates } from '../cases/open-duplicate';
import { settleUrinaryCases } from '../cases/settle-case';
import { combineStays } from '../census/combine-stays';
import { saveStays } from '../census/save-stays';
import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { mergeEmployment } from '../employment/implied-employment';
import { requirePerson } from './about-person';
import { bringHistory } from './history';
import { facilitiesOf, fullName, personFields, personRecord, type PersonFields } from './person';
import { personRowSchema, readPersonRow } from './person-row';
import { keepProvider } from './providers';

function describe(person: PersonFields): string {
  const ids = new Set([person.patientId, person.staffId, person.externalId]);
  return [fullName(person), ...ids].filter(Boolean).join(' · ');
}

/** The kept record's values stand, and the other's fill its blanks. */
function combined(kept: PersonFields, other: PersonFields): PersonFields {
  const filled = personFields.keyof().options.map((field) => [field, kept[field] ?? other[field]] as const);
  const isStaff = kept.personType === 'Staff';
  return {
    ...kept,
    ...Object.fromEntries(filled),
    unitId: kept.unitId,
    facilities: isStaff ? [...new Set([...facilitiesOf(kept), ...facilitiesOf(other)])] : [],
    flags: [...kept.flags, ...other.flags],
    duplicateOf: [kept.duplicateOf, other.duplicateOf].find((id) => id && id !== kept.id && id !== other.id) ?? null,
    alsoKnownAs: [...kept.alsoKnownAs, ...other.alsoKnownAs, describe(other)],
  };
}

export const mergePeople = defineCommand({
  name: 'person.merge',
  version: 1,
  summary: 'Merge two records of one person',
  right: 'person.modify',
  route: { method: 'POST', path: '/api/clients/:id/merge' },
  input: z.object({ id: recordId.describe('The record to keep'), otherId: recordId }),
  output: personRowSchema,
  async run({ id, otherId }, context) {
    const { store } = context;
    const [kept, other] = [await requirePerson(store, id), await requirePerson(store, otherId)];
    check({
      otherId:
        (id === otherId && 'Choose another record') ||
        (kept.personType !== other.personType && 'A resident and a staff member cannot be merged'),
    });
    // Someone else has merged them already.
    if (kept.id === other.id) return;

    const stays = combineStays(await readStays(store, kept.id), await readStays(store, other.id));
    const person = combined(kept, other);
    const merged = { ...other, mergedInto: kept.id, status: 'D' as const, bedId: null, bedClashWith: null };
    await store.update(personRecord, merged);
    await store.update(personRecord, person);
    await bringHistory(person, store, other.id);
    if (person.personType === 'Client')
      await saveStays(person.id, stays, context, { dateField: 'otherId', merging: true });
    for (const each of [merged, person]) await keepProvider(each, store);
    if (person.personType === 'Staff') await mergeEmployment(person, context);
    await bringHistory(await requirePerson(store, person.id), store);
    await flagOpenDuplicates(person.id, store);
    await settleUrinaryCases(person.id, context);
  },
  reply: readPersonRow,
});
