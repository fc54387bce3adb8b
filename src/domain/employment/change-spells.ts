import { derivedId } from '../core/fields';
import type { PersonFields } from '../people/person';
import { addDays, later } from '../time/calendar';
import { isOpen, newSpell, sameUnits, type EmploymentFields, type Job } from './employment';

/** Spells for callers that only say how things stand. */

export interface Change {
  /** The ids of new spells follow from it. */
  id: string;
  date: string;
  /** Nobody gave the date. */
  assumed: boolean;
  /** Where they work from then on: nowhere, if they are inactive. */
  jobs: readonly Job[];
  /** Present only if it changes. */
  category?: EmploymentFields['category'];
}

function endedOn(spell: EmploymentFields, date: string, endAssumed: boolean): EmploymentFields {
  return { ...spell, endDate: later(date, spell.startDate ?? date), endAssumed };
}

function changedAt(
  facilityId: number,
  spells: readonly EmploymentFields[],
  staff: PersonFields,
  change: Change,
): EmploymentFields[] {
  const { date, assumed } = change;
  const [open, over] = [spells.filter(isOpen), spells.filter((spell) => !isOpen(spell))];
  const job = change.jobs.find((each) => each.facilityId === facilityId);
  if (!job) return [...over, ...open.map((spell) => endedOn(spell, date, assumed))];

  const kept = open.at(-1)?.category ?? staff.staffCategory ?? null;
  const category = change.category === undefined ? kept : change.category;
  const units = open.flatMap((spell) => spell.unitIds);
  const keepsCategory = change.category === undefined || open.every((spell) => spell.category === category);
  if (open.length > 0 && keepsCategory && sameUnits(units, job.unitIds)) return [...spells];

  // One that has not had a day of its own is corrected. An undated change leaves its day in both spells, like a move.
  const [begunThen, ...unused] = open.filter(({ startDate }) => startDate !== null && startDate >= date);
  const ended = open
    .filter(({ startDate }) => startDate === null || startDate < date)
    .map((spell) => endedOn(spell, assumed ? date : addDays(date, -1), assumed));
  const rest = [...over, ...ended, ...unused.map((spell) => ({ ...spell, active: false }))];
  // Taking a change back on the day that it was made leaves no trace in the days worked.
  const undone = over.findLast(
    (spell) =>
      spell.endAssumed &&
      spell.endDate === date &&
      spell.category === category &&
      sameUnits(spell.unitIds, job.unitIds),
  );
  if (undone) {
    const reopened = rest.map((spell) => (spell === undone ? { ...spell, endDate: null, endAssumed: false } : spell));
    return begunThen ? [...reopened, { ...begunThen, active: false }] : reopened;
  }
  const id = derivedId(change.id, `employment ${facilityId}`);
  const next = begunThen ?? newSpell(staff, { ...job, id, startDate: date, startAssumed: assumed });
  return [...rest, { ...next, unitIds: job.unitIds, category }];
}

/** Those that the change does away with come back inactive. */
export function changeSpells(
  spells: readonly EmploymentFields[],
  staff: PersonFields,
  change: Change,
): EmploymentFields[] {
  return [...new Set([...spells, ...change.jobs].map(({ facilityId }) => facilityId))].flatMap((facilityId) =>
    changedAt(
      facilityId,
      spells.filter((spell) => spell.facilityId === facilityId),
      staff,
      change,
    ),
  );
}

/** Nothing runs past a death, and what an earlier date of death ended follows its correction. */
export function upToDeath(
  spells: readonly EmploymentFields[],
  date: string,
  before?: string | null,
): EmploymentFields[] {
  return spells.map((spell) => {
    const { startDate, endDate, endAssumed } = spell;
    if (endDate !== null && endDate <= date && !(endAssumed && endDate === before)) return spell;
    return startDate !== null && startDate > date
      ? { ...spell, active: false }
      : { ...spell, endDate: date, endAssumed: true };
  });
}

/** What a death ended goes on, once that turns out to be a mistake. */
export function withoutDeath(spells: readonly EmploymentFields[], date: string | null): EmploymentFields[] {
  return spells.map((spell) =>
    spell.endAssumed && spell.endDate === date ? { ...spell, endDate: null, endAssumed: false } : spell,
  );
}
