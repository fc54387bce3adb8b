import { z } from 'zod';
import { readStays, stayRecord } from '../census/stay';
import { defineCommand, type CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import type { CommandStore } from '../core/staged-store';
import { upToDeath } from '../employment/change-spells';
import {
  oldestFirst,
  readEmployment,
  spellsAround,
  type Employment,
  type EmploymentFields,
} from '../employment/employment';
import { combineSpells, followEmployment, saveSpells } from '../employment/save-employment';
import { immunizationRecord } from '../immunizations/immunization';
import {
  about,
  bringHistory,
  recordsAboutPeople,
  requirePerson,
  undeleted,
  type AboutPerson,
  type RecordAboutPerson,
} from '../people/about-person';
import { joinFlags } from '../people/flags';
import { sidesJoined } from '../people/join-records';
import { facilitiesOf, fullName, personFields, personRecord, type PersonFields } from '../people/person';
import { onPerson } from '../people/person-row';
import { keepProvider } from '../people/providers';
import { readPlaces, type Places } from '../places/places';
import { dateIn } from '../time/calendar';
import { combineStays } from './combine-stays';
import { caseChildren } from './dependants';
import { recordingMerge, type Journal } from './journal';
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

/**
 * A duplicate is usually added with no dates and left open, which says only that they worked there on the day that it
 * was added. It takes the dates of the kept record's spell of that time or, if that was over, begins on that day.
 */
function datedBy(kept: readonly Employment[], spell: Employment, places: Places): EmploymentFields {
  if (spell.startDate !== null || spell.endDate !== null) return spell;
  const added = dateIn(spell.created, places.timeZone(spell.facilityId));
  const there = kept.filter(({ facilityId }) => facilityId === spell.facilityId);
  const [then] = spellsAround(there.toSorted(oldestFirst), added);
  if (!then) return spell;
  const { startDate, startAssumed, endDate, endAssumed } = then;
  return endDate !== null && endDate < added
    ? { ...spell, startDate: added, startAssumed: true }
    : { ...spell, startDate, startAssumed, endDate, endAssumed };
}

/** Once the spells of both records are the kept person's. */
async function mergeEmployment(staff: PersonFields, movedIds: ReadonlySet<string>, store: CommandStore): Promise<void> {
  const [all, places] = [await readEmployment(store, staff.id), await readPlaces(store)];
  const [kept, moved] = [all.filter(({ id }) => !movedIds.has(id)), all.filter(({ id }) => movedIds.has(id))];
  const spells = combineSpells([...kept, ...moved.map((spell) => datedBy(kept, spell, places))]);
  await saveSpells(staff.id, spells, store);
  if (staff.dateOfDeath) await saveSpells(staff.id, upToDeath(undeleted(spells), staff.dateOfDeath), store);
  await followEmployment(staff, store, (id) => (movedIds.has(id) ? moved : kept));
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
  ...onPerson,
  name: 'person.merge',
  summary: 'Merge two records of one person',
  route: { method: 'POST', path: '/api/clients/:id/merge' },
  input: z.object({ id: recordId.describe('The record to keep'), otherId: recordId }),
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
});
