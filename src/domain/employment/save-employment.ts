import { Hook } from '../core/hook';
import type { CommandStore } from '../core/staged-store';
import { byId } from '../core/store';
import { changedFields } from '../edits/merge-edit';
import { bringHistory } from '../people/about-person';
import { personRecord, type PersonFields } from '../people/person';
import { keepProvider } from '../people/providers';
import { employmentRecord, isOpen, readEmployment, sameUnits, type EmploymentFields } from './employment';

/** The spells that a record stood under until now, if any say where it is. */
export type SpellsBefore = (recordId: string) => readonly EmploymentFields[] | undefined;

export const employmentChanged = new Hook<
  (personId: string, store: CommandStore, before: SpellsBefore) => Promise<void>
>();

/** Stores those of a person's spells that are new or have changed. */
export async function saveSpells(
  personId: string,
  spells: readonly EmploymentFields[],
  store: CommandStore,
): Promise<void> {
  const stored = byId(await readEmployment(store, personId));
  for (const spell of spells) {
    const before = stored.get(spell.id);
    if (!before || changedFields(before, spell).length > 0) await store.keepUp(employmentRecord, spell);
  }
}

/** `wanted`, with those that were there before in their old order. */
function inOldOrder(before: readonly number[], wanted: readonly number[]): number[] {
  return [...new Set([...before.filter((id) => wanted.includes(id)), ...wanted])];
}

/** A staff member's status, places and category are those of their open spells or, with none, of their last. */
function asEmployed(staff: PersonFields, spells: readonly EmploymentFields[]): PersonFields {
  const open = spells.filter(isOpen);
  const status = open.length > 0 ? 'C' : staff.status === 'C' ? 'D' : staff.status;
  const lastDay = spells.map(({ endDate }) => endDate ?? '').toSorted();
  const latest = open.length > 0 ? open : spells.filter(({ endDate }) => endDate === lastDay.at(-1));
  if (latest.length === 0) return { ...staff, status };

  const facilities = inOldOrder(
    staff.facilities,
    latest.map((spell) => spell.facilityId),
  );
  const [facilityId = staff.facilityId] = facilities;
  const unitIds = inOldOrder(
    staff.unitIds ?? [],
    latest.flatMap((spell) => spell.unitIds),
  );
  const atMain = latest.filter((spell) => spell.facilityId === facilityId);
  const unitId = unitIds.find((id) => atMain.some((spell) => spell.unitIds.includes(id))) ?? null;
  const staffCategory = [...latest, ...atMain].findLast(({ category }) => category)?.category ?? null;
  return { ...staff, status, facilityId, facilities, unitId, unitIds, staffCategory };
}

/** For every command that changes spells directly. */
export async function followEmployment(staff: PersonFields, store: CommandStore, before: SpellsBefore): Promise<void> {
  await store.catalogue.tell(employmentChanged, staff.id, store, before);
  const spells = await readEmployment(store, staff.id);
  const allDeleted = spells.length === 0 && (await store.find(employmentRecord, 'personId', staff.id)).length > 0;
  const employed = asEmployed(allDeleted ? { ...staff, unitId: null, unitIds: [] } : staff, spells);
  if (changedFields(staff, employed).length === 0) return;
  await store.keepUp(personRecord, employed);
  await keepProvider(employed, store);
  await bringHistory(employed, store);
}

const isSameSpell = (a: EmploymentFields, b: EmploymentFields): boolean =>
  a.facilityId === b.facilityId &&
  a.startDate === b.startDate &&
  a.endDate === b.endDate &&
  a.category === b.category &&
  sameUnits(a.unitIds, b.unitIds);

/** They worked whenever either record says so. What both say is kept once. */
export function combineSpells(spells: readonly EmploymentFields[]): EmploymentFields[] {
  return spells.map((spell, at) => ({ ...spell, active: spells.findIndex((each) => isSameSpell(each, spell)) === at }));
}
