import { groupBy } from '../core/group-by';
import type { Reader } from '../core/store';
import type { Place, Places } from '../places/places';
import { personRecord, type Person } from './person';

/** Finds the other residents who hold a bed in the room of a place, those on leave included. */
export async function roommateFinder(
  store: Reader,
  places: Places,
): Promise<(of: Place & { id?: string }) => Person[]> {
  const roomOf = ({ bedId }: Place): string | undefined => places.bed(bedId)?.room;
  const residents = (await store.all(personRecord)).filter(({ status, bedId }) => status === 'C' && bedId !== null);
  const byUnit = groupBy(residents, ({ unitId }) => unitId);
  return (of) =>
    roomOf(of) === undefined
      ? []
      : (byUnit.get(of.unitId) ?? []).filter((other) => other.id !== of.id && roomOf(other) === roomOf(of));
}
