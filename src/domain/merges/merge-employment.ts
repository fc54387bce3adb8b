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
import { undeleted } from '../people/about-person';
import type { PersonFields } from '../people/person';
import { readPlaces, type Places } from '../places/places';
import { dateIn } from '../time/calendar';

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
export async function mergeEmployment(
  staff: PersonFields,
  movedIds: ReadonlySet<string>,
  store: CommandStore,
): Promise<void> {
  const [all, places] = [await readEmployment(store, staff.id), await readPlaces(store)];
  const [kept, moved] = [all.filter(({ id }) => !movedIds.has(id)), all.filter(({ id }) => movedIds.has(id))];
  const spells = combineSpells([...kept, ...moved.map((spell) => datedBy(kept, spell, places))]);
  await saveSpells(staff.id, spells, store);
  if (staff.dateOfDeath) await saveSpells(staff.id, upToDeath(undeleted(spells), staff.dateOfDeath), store);
  await followEmployment(staff, store, (id) => (movedIds.has(id) ? moved : kept));
}
