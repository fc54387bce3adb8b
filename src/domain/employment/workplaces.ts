import type { CommandContext } from '../core/command';
import { check, Problem } from '../core/problem';
import { facilitiesOf, unitsOf, type PersonFields } from '../people/person';
import { checkOffered, checkPlace } from '../places/check-place';
import { unitRecord } from '../places/places';
import { readEmployment } from './employment';
import { checkUnits } from './employment-rules';

/** The facility of each unit. A tablet holds no unit of a facility that is not its user's, so spells say where those are. */
export async function facilitiesOfUnits(
  personId: string,
  unitIds: readonly number[],
  { store }: CommandContext,
): Promise<Map<number, number | undefined>> {
  const spells = await readEmployment(store, personId);
  const homes = new Map<number, number | undefined>();
  for (const id of unitIds)
    homes.set(
      id,
      (spells.find((spell) => spell.unitIds.includes(id)) ?? (await store.get(unitRecord, id)))?.facilityId,
    );
  return homes;
}

const differing = (now: readonly number[], then: readonly number[]): number[] =>
  [...now, ...then].filter((id) => now.includes(id) !== then.includes(id));

/**
 * Checks where a staff member is to work, and makes `unitId` the first of `unitIds` at their main facility. A caller
 * may give either. A user adds and removes only their own facilities and units.
 */
export async function settleWorkplaces(
  staff: PersonFields,
  before: PersonFields | undefined,
  context: CommandContext,
): Promise<PersonFields> {
  const facilities = facilitiesOf(staff);
  for (const facilityId of differing(facilities, before ? facilitiesOf(before) : []))
    await checkPlace({ facilityId, unitId: null, bedId: null }, context);

  const [had, listed, { unitId }] = [before ? unitsOf(before) : [], staff.unitIds ?? [], staff];
  const isListed = differing(listed, before?.unitIds ?? []).length > 0;
  const isChosen = unitId !== (before?.unitId ?? null);
  if (isChosen || (!isListed && unitId !== null && staff.facilityId !== before?.facilityId)) {
    await checkPlace({ ...staff, bedId: null }, context);
    await checkOffered({ ...staff, bedId: null }, context);
  }
  const homes = await facilitiesOfUnits(staff.id, [...had, ...listed, ...(unitId ? [unitId] : [])], context);
  const isReplaced = (id: number): boolean =>
    isChosen && (unitId ? id === before?.unitId : homes.get(id) === staff.facilityId);
  const wanted = [
    ...(isChosen && unitId ? [unitId] : []),
    ...(isListed ? listed : had.filter((id) => !isReplaced(id))),
  ];

  for (const id of differing(wanted, had)) {
    const facilityId = homes.get(id) ?? 0;
    if (had.includes(id)) {
      if (!context.user.facilityIds.includes(facilityId)) throw new Problem('facility-forbidden');
    } else {
      check({ unitIds: !facilities.includes(facilityId) && 'Choose units of the facilities where they work' });
      await checkUnits({ facilityId, unitIds: [id] }, context);
    }
  }
  const unitIds = [...new Set(wanted)].filter((id) => facilities.includes(homes.get(id) ?? 0));
  return {
    ...staff,
    facilities,
    unitIds,
    unitId: unitIds.find((id) => homes.get(id) === staff.facilityId) ?? null,
    staffCategory: staff.staffCategory ?? null,
  };
}
