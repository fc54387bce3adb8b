import { defineCommand, type CommandContext } from '../core/command';
import { listId, newId, recordId } from '../core/fields';
import { check, Problem } from '../core/problem';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { requirePerson } from '../people/about-person';
import { requireUnlocked } from '../people/locks';
import type { Person } from '../people/person';
import { personRights } from '../people/rights';
import { checkOffered, checkPlace } from '../places/check-place';
import { employmentRecord, isOpen, newSpell, readEmployment, termsSchema, type EmploymentFields } from './employment';
import { checkOrder, checkUnits, checkWorkDates } from './employment-rules';
import { employmentRowSchema, readEmploymentRow } from './list-employment';
import { followEmployment } from './save-employment';

const onSpell = {
  right: personRights.modify,
  output: employmentRowSchema,
  reply: readEmploymentRow,
} as const;

/** Everyone who shares a staff member sees all their spells, but changes only those at their own facilities. */
async function requireStaff(
  { personId, facilityId }: Pick<EmploymentFields, 'personId' | 'facilityId'>,
  context: CommandContext,
): Promise<Person> {
  const staff = await requirePerson(context.store, personId);
  check({ personId: staff.personType !== 'Staff' && 'Only staff have employment' });
  if (!context.user.facilityIds.includes(facilityId)) throw new Problem('facility-forbidden');
  await requireUnlocked('details', staff, context);
  return staff;
}

function checkEnds(spell: EmploymentFields, staff: Person): void {
  checkOrder(spell);
  check({ endDate: staff.dateOfDeath && isOpen(spell) && 'Give the last day, because they have died' });
}

export const recordEmployment = defineCommand({
  ...onSpell,
  name: 'employment.record',
  summary: 'Record a spell of employment',
  route: { method: 'POST', path: '/api/employment' },
  input: termsSchema.partial().extend({ id: newId, personId: recordId, facilityId: listId }),
  async run({ id, personId, facilityId, startDate = null, endDate = null, unitIds = [], category }, context) {
    const staff = await requireStaff({ personId, facilityId }, context);
    const spell = newSpell(staff, { id, facilityId, startDate, endDate, unitIds });
    const place = { facilityId, unitId: null, bedId: null };
    await checkPlace(place, context);
    if (isOpen(spell)) await checkOffered(place, context);
    await checkUnits(spell, context, isOpen(spell));
    await checkWorkDates({ startDate, endDate }, staff, context, facilityId);
    checkEnds(spell, staff);
    const spells = await readEmployment(context.store, staff.id);
    await context.store.insert(employmentRecord, category === undefined ? spell : { ...spell, category });
    await followEmployment(staff, context.store, () => spells);
  },
});

export const correctEmployment = defineCommand({
  ...onSpell,
  name: 'employment.correct',
  summary: 'End a spell of employment, or correct its dates, units or category',
  route: { method: 'PATCH', path: '/api/employment/:id' },
  input: termsSchema.partial().extend({ id: recordId, from: startingValues }),
  async run({ id, from, ...changes }, context) {
    const { store } = context;
    const before = await store.requireUndeleted(employmentRecord, id);
    const staff = await requireStaff(before, context);
    const edited = mergeEdit(before, changes, from, {
      related: [['startDate', 'endDate']],
      noteSeen: context.noteSeen,
    });
    const added = edited.unitIds.filter((unitId) => !before.unitIds.includes(unitId));
    await checkUnits({ ...edited, unitIds: added }, context, isOpen(edited));
    await checkWorkDates({ startDate: changes.startDate, endDate: changes.endDate }, staff, context, before.facilityId);
    checkEnds(edited, staff);
    const spells = await readEmployment(store, staff.id);
    await store.update(employmentRecord, {
      ...edited,
      startAssumed: before.startAssumed && changes.startDate === undefined,
      endAssumed: before.endAssumed && changes.endDate === undefined,
    });
    await followEmployment(staff, store, () => spells);
  },
});

export const deleteEmployment = defineCommand({
  ...onSpell,
  name: 'employment.delete',
  summary: 'Delete a spell of employment that was entered in error',
  route: { method: 'DELETE', path: '/api/employment/:id' },
  input: deletion,
  async run(input, context) {
    const staff = await requireStaff(await context.store.require(employmentRecord, input.id), context);
    const spells = await readEmployment(context.store, staff.id);
    if (await softDelete(context.store, employmentRecord, input))
      await followEmployment(staff, context.store, () => spells);
  },
});
