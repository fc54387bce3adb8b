import { z } from 'zod';
import { readStays, stayRecord } from '../census/stay';
import { defineCommand, type CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { immunizationRecord } from '../immunizations/immunization';
import {
  about,
  recordsAboutPeople,
  requirePerson,
  type AboutPerson,
  type RecordAboutPerson,
} from '../people/about-person';
import { joinFlags } from '../people/flags';
import { bringHistory } from '../people/history';
import { sidesJoined } from '../people/join-records';
import { facilitiesOf, fullName, personFields, personRecord, type PersonFields } from '../people/person';
import { personRowSchema, readPersonRow } from '../people/person-row';
import { keepProvider } from '../people/providers';
import { personRights } from '../people/rights';
import { combineStays } from './combine-stays';
import { caseChildren } from './dependants';
import { recordingMerge, type Journal } from './journal';
import { mergeEmployment } from './merge-employment';
import { replaceStays } from './separate-stays';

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
    flags: joinFlags(kept.flags, other.flags),
    duplicateOf: [kept.duplicateOf, other.duplicateOf].find((id) => id && id !== kept.id && id !== other.id) ?? null,
    alsoKnownAs: [...kept.alsoKnownAs, ...other.alsoKnownAs, describe(other)],
  };
}

async function merge(
  kept: PersonFields,
  other: PersonFields,
  context: CommandContext,
  journal: Journal,
): Promise<Omit<AboutPerson, 'id'>> {
  const { store } = context;
  const stays = combineStays(await readStays(store, kept.id), await readStays(store, other.id));
  const movedIds = new Set<string>();
  for (const type of [...caseChildren(store), stayRecord, immunizationRecord] as RecordAboutPerson[])
    for (const { id } of await store.find(type, 'personId', kept.id)) await journal.note(type, id);
  for (const type of recordsAboutPeople(store.catalogue))
    for (const { id } of await store.find(type, 'personId', other.id)) movedIds.add(id);
  const person = combined(kept, other);
  const merged = { ...other, mergedInto: kept.id, status: 'D' as const, bedId: null, bedClashWith: null };
  await store.update(personRecord, merged);
  await store.update(personRecord, person);
  await bringHistory(person, store, other.id);
  if (person.personType === 'Client') await replaceStays(person.id, stays, context);
  for (const each of [merged, person]) await keepProvider(each, store);
  if (person.personType === 'Staff') await mergeEmployment(person, movedIds, store);
  const one = await requirePerson(store, person.id);
  await bringHistory(one, store);
  await store.catalogue.tell(sidesJoined, { index: 'personId', keptId: kept.id, movedIds }, context);
  return about(one);
}

export const mergePeople = defineCommand({
  name: 'person.merge',
  summary: 'Merge two records of one person',
  right: personRights.modify,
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

    await recordingMerge({ of: 'person', keptId: kept.id, otherId: other.id }, context, (noted, journal) =>
      merge(kept, other, noted, journal),
    );
  },
  reply: readPersonRow,
});
