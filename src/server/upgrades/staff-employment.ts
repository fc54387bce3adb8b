import { dateIn } from '../../domain/core/calendar';
import { derivedId } from '../../domain/core/fields';
import { changeSpells, upToDeath } from '../../domain/employment/change-spells';
import { newSpell, type EmploymentFields, type Job } from '../../domain/employment/employment';
import { combineSpells, saveSpells } from '../../domain/employment/save-employment';
import type { Places } from '../../domain/organization/places';
import { readPlaces } from '../../domain/organization/reference';
import { outbreakRecord, type Outbreak } from '../../domain/outbreaks/outbreak';
import { about, undeleted } from '../../domain/people/about-person';
import { facilitiesOf, personRecord, unitsOf, type Person } from '../../domain/people/person';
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

function jobsOf(state: Person): Job[] {
  return (state.status === 'C' ? facilitiesOf(state) : []).map((facilityId) => ({
    facilityId,
    unitIds: facilityId === state.facilityId ? unitsOf(state) : [],
  }));
}

/** Nobody gave a start. But whoever was added after an outbreak had counted the staff list was not at risk in it. */
function firstSpells(state: Person, outbreaks: readonly Outbreak[], places: Places): EmploymentFields[] {
  return jobsOf(state).map((job) => {
    const cameLater = outbreaks.some(
      (outbreak) =>
        outbreak.facilityId === job.facilityId && outbreak.created < state.created && Boolean(outbreak.staffOnRoster),
    );
    const startDate = cameLater ? dateIn(state.created, places.timeZone(job.facilityId)) : null;
    const id = derivedId(state.id, `employment ${job.facilityId}`);
    return newSpell(state, { ...job, id, startDate, startAssumed: cameLater });
  });
}

function replay(states: readonly Person[], outbreaks: Outbreak[], places: Places): Map<string, EmploymentFields[]> {
  const spellsOf = new Map<string, EmploymentFields[]>();
  for (const state of states) {
    const { id, mergedInto, dateOfDeath } = state;
    const spells = spellsOf.get(id) ?? firstSpells(state, outbreaks, places);
    if (mergedInto) {
      if (spells.length > 0) spellsOf.set(mergedInto, [...(spellsOf.get(mergedInto) ?? []), ...spells]);
      spellsOf.set(id, []);
      continue;
    }
    const date = dateIn(state.updated, places.timeZone(state.facilityId));
    const change = { id: `${id} ${state.revision}`, date, assumed: true, jobs: jobsOf(state) };
    spellsOf.set(id, undeleted(dateOfDeath ? upToDeath(spells, dateOfDeath) : changeSpells(spells, state, change)));
  }
  return spellsOf;
}

export const staffEmployment: Upgrade = {
  migration: 2,
  summary: 'Gave staff the employment that the audit trail implies',
  async run({ sql, store, change }) {
    const staff = (await store.all(personRecord)).filter(({ personType }) => personType === 'Staff');
    const outbreaks = undeleted(await store.all(outbreakRecord));
    const spellsOf = replay(await statesOf(staff, sql), outbreaks, await readPlaces(store));
    for (const person of staff.filter(({ mergedInto }) => !mergedInto)) {
      const spells = undeleted(combineSpells(spellsOf.get(person.id) ?? []));
      await change(async (context) => {
        await context.store.keepUp(personRecord, { ...person, unitIds: unitsOf(person), staffCategory: null });
        const theirs = spells.map((spell) => ({ ...spell, ...about(person, spell.facilityId) }));
        await saveSpells(person.id, theirs, context.store);
      });
    }
  },
};
