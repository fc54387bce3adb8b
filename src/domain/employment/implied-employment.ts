import type { CommandContext } from '../core/command';
import { check } from '../core/problem';
import { censusToday } from '../people/about-person';
import { facilitiesOf, unitsOf, type PersonFields } from '../people/person';
import { changeSpells, upToDeath, withoutDeath } from './change-spells';
import { isOpen, newSpell, readEmployment, spellIdAt, type EmploymentFields, type Job } from './employment';
import { checkOrder, checkWorkDates } from './employment-rules';
import { employmentChanged, saveSpells } from './save-employment';
import { facilitiesOfUnits } from './workplaces';

/** What adding and editing staff does to their employment. */

async function jobsOf(staff: PersonFields, context: CommandContext): Promise<Job[]> {
  const facilityOf = await facilitiesOfUnits(staff.id, unitsOf(staff), context);
  return facilitiesOf(staff).map((facilityId) => ({
    facilityId,
    unitIds: unitsOf(staff).filter((id) => facilityOf.get(id) === facilityId),
  }));
}

export async function firstEmployment(
  staff: PersonFields,
  { hireDate = null, endDate = null }: { hireDate?: string | null; endDate?: string | null },
  context: CommandContext,
): Promise<void> {
  await checkWorkDates({ hireDate, endDate }, staff, context);
  checkOrder({ startDate: hireDate, endDate });
  const hasLeft = staff.status !== 'C';
  // With no date at all, nothing is known of when someone who has left was here.
  if (hasLeft && !hireDate && !endDate && !staff.dateOfDeath) return;
  const end = hasLeft && {
    endDate: endDate ?? staff.dateOfDeath ?? (await censusToday(staff, context)),
    endAssumed: !endDate,
  };
  const spells = (await jobsOf(staff, context)).map((job) =>
    newSpell(staff, { ...job, id: spellIdAt(staff.id, job.facilityId), startDate: hireDate, ...end }),
  );
  await saveSpells(staff.id, spells, context.store);
}

/** Work that waited on a tablet could not know of a later start, so it takes effect from that. */
function checkNotBeforeStart(
  before: readonly EmploymentFields[],
  after: readonly EmploymentFields[],
  date: string,
): void {
  const touched = before.filter((spell) => isOpen(spell) && !after.includes(spell));
  check({
    effectiveDate:
      touched.some(({ startDate }) => startDate !== null && startDate > date) &&
      'Date cannot be before their present employment began',
  });
}

export async function impliedEmployment(
  before: PersonFields,
  staff: PersonFields,
  { id, effectiveDate }: { id: string; effectiveDate?: string | null },
  context: CommandContext,
): Promise<void> {
  const { store, queued } = context;
  const { dateOfBirth, dateOfDeath, staffCategory = null } = staff;
  const stored = await readEmployment(store, staff.id);
  const given = stored.flatMap((spell) => (spell.startDate && !spell.startAssumed ? spell.startDate : []));
  check({
    dateOfBirth:
      dateOfBirth !== before.dateOfBirth &&
      given.some((start) => start < (dateOfBirth ?? '')) &&
      'Date of birth cannot be after their employment began',
    dateOfDeath:
      dateOfDeath &&
      dateOfDeath !== before.dateOfDeath &&
      given.some((start) => start > dateOfDeath) &&
      'Date of death cannot be before their employment began',
  });
  await checkWorkDates({ effectiveDate }, staff, context);

  // A first category is news about the same work, not a change of it.
  const formerCategory = before.staffCategory ?? null;
  const spells = stored.map((spell) =>
    !formerCategory && staffCategory && !spell.category ? { ...spell, category: staffCategory } : spell,
  );
  if (dateOfDeath) return saveSpells(staff.id, upToDeath(spells, dateOfDeath, before.dateOfDeath), store);

  const alive = staff.status === 'C' ? withoutDeath(spells, before.dateOfDeath) : spells;
  const changed = changeSpells(alive, staff, {
    id,
    date: effectiveDate ?? (await censusToday({ ...staff, facilityId: ownFacility(staff, context) }, context)),
    assumed: !effectiveDate,
    jobs: staff.status === 'C' ? await jobsOf(staff, context) : [],
    category: staffCategory === formerCategory ? undefined : staffCategory,
  });
  if (effectiveDate && !queued) checkNotBeforeStart(alive, changed, effectiveDate);
  await saveSpells(staff.id, changed, store);
  // A change that nobody dated happens now, after whatever has been recorded.
  if (effectiveDate) await store.catalogue.tell(employmentChanged, staff.id, store, () => stored);
}

/** A tablet knows the time zones of its user's facilities only. */
function ownFacility(staff: PersonFields, { user }: CommandContext): number {
  return facilitiesOf(staff).find((id) => user.facilityIds.includes(id)) ?? staff.facilityId;
}
