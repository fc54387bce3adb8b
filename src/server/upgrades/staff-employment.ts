import { derivedId } from '../../domain/core/fields';
import { groupBy } from '../../domain/core/group-by';
import { changeSpells, upToDeath } from '../../domain/employment/change-spells';
import { isOpen, oldestFirst, spellIdAt, type EmploymentFields } from '../../domain/employment/employment';
import { combineSpells, saveSpells } from '../../domain/employment/save-employment';
import { undatedJobs, undatedSpells } from '../../domain/employment/undated-employment';
import { outbreakRecord, type Outbreak } from '../../domain/outbreaks/outbreak';
import { about, undeleted } from '../../domain/people/about-person';
import { personRecord, unitsOf, type Person } from '../../domain/people/person';
import { readPlaces, type Places } from '../../domain/places/places';
import { dateIn } from '../../domain/time/calendar';
import { batches } from '../database/batches';
import type { Sql } from '../database/tables';
import type { Upgrade } from './upgrade';

/** Every state that these records have had, oldest first. The stored one ends it, in case the trail is not whole. */
async function statesOf(staff: readonly Person[], sql: Sql): Promise<Person[]> {
  const rows = [];
  for (const ids of batches(staff.map(({ id }) => id))) {
    const trail = sql.selectFrom('audit').select(['id', 'after']).where('kind', '=', personRecord.kind);
    rows.push(...(await trail.where('person_id', 'in', ids).execute()));
  }
  const logged = rows
    .toSorted((a, b) => a.id - b.id)
    .flatMap(({ after }) => (after ? (JSON.parse(after) as Person) : []));
  return [...logged, ...staff];
}

/** Each person's states from the last on the day that they were added. Those before it were corrected. */
function withoutCorrected(states: readonly Person[], places: Places): Person[] {
  const corrected = [...groupBy(states, ({ id }) => id).values()].flatMap((own) => {
    const lasting = own.findIndex(({ created, updated, facilityId, mergedInto, dateOfDeath }) => {
      const zone = places.timeZone(facilityId);
      return Boolean(mergedInto ?? dateOfDeath) || dateIn(updated, zone) !== dateIn(created, zone);
    });
    return own.slice(0, lasting < 0 ? -1 : Math.max(lasting - 1, 0));
  });
  const dropped = new Set(corrected);
  return states.filter((state) => !dropped.has(state));
}

function replay(states: readonly Person[], outbreaks: Outbreak[], places: Places): Map<string, EmploymentFields[]> {
  const spellsOf = new Map<string, EmploymentFields[]>();
  for (const state of states)
    if (!spellsOf.has(state.id)) spellsOf.set(state.id, undatedSpells(state, outbreaks, places));
  for (const state of states) {
    const { id, mergedInto, dateOfDeath } = state;
    const spells = spellsOf.get(id) ?? [];
    if (mergedInto) {
      if (spells.length > 0) spellsOf.set(mergedInto, [...(spellsOf.get(mergedInto) ?? []), ...spells]);
      spellsOf.set(id, []);
      continue;
    }
    const date = dateIn(state.updated, places.timeZone(state.facilityId));
    const change = { id: `${id} ${state.revision}`, date, assumed: true, jobs: undatedJobs(state) };
    spellsOf.set(id, undeleted(dateOfDeath ? upToDeath(spells, dateOfDeath) : changeSpells(spells, state, change)));
  }
  return spellsOf;
}

/** The latest at each facility takes the id that a tablet gives it until its next download. */
function asTheirs(person: Person, spells: readonly EmploymentFields[]): EmploymentFields[] {
  const inOrder = spells.toSorted((a, b) => Number(isOpen(a)) - Number(isOpen(b)) || oldestFirst(a, b));
  return inOrder.map((spell, at) => {
    const isLatest = inOrder.findLast(({ facilityId }) => facilityId === spell.facilityId) === spell;
    const id = isLatest ? spellIdAt(person.id, spell.facilityId) : derivedId(person.id, `earlier employment ${at}`);
    return { ...spell, ...about(person, spell.facilityId), id };
  });
}

export const staffEmployment: Upgrade = {
  migration: 2,
  summary: 'Gave staff the employment that the audit trail implies',
  async run({ sql, store, change }) {
    const staff = (await store.all(personRecord)).filter(({ personType }) => personType === 'Staff');
    const outbreaks = undeleted(await store.all(outbreakRecord));
    const places = await readPlaces(store);
    const spellsOf = replay(withoutCorrected(await statesOf(staff, sql), places), outbreaks, places);
    for (const person of staff.filter(({ mergedInto }) => !mergedInto)) {
      const spells = undeleted(combineSpells(spellsOf.get(person.id) ?? []));
      await change(async (context) => {
        await context.store.keepUp(personRecord, { ...person, unitIds: unitsOf(person), staffCategory: null });
        await saveSpells(person.id, asTheirs(person, spells), context.store);
      });
    }
  },
};
