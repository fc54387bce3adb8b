import { bedsOf, type Unit } from '../../domain/places/places';
import { lastDayOf } from '../../domain/resident-days/denominators';

/** A caution, and no refusal: the unit may have had more beds then. */
export function beyondBeds(
  units: readonly Unit[],
  unitId: number | null,
  month: string,
  total: unknown,
): string | undefined {
  const beds = units.filter(({ id }) => id === unitId).flatMap(bedsOf).length;
  const most = beds * Number(lastDayOf(month).slice(8));
  return beds > 0 && Number(total) > most ? `More than ${beds} beds hold` : undefined;
}
