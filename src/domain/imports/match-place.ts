import { groupBy } from '../core/group-by';
import { fold } from '../core/matching';
import { bedsOf, PLACEHOLDER_UNIT, type Unit } from '../organization/places';

interface PlaceText {
  unit?: string;
  room?: string;
  bed?: string;
}

/** The unit, and the beds in it that the text could mean: none when it names only the unit. */
interface PlaceMatch {
  unitId: number;
  bedIds: number[];
}

/** "Room 0101a" and "101-A" are the same words. */
const words = (text = ''): string =>
  (fold(text).match(/\p{L}+|\d+/gu) ?? [])
    .filter((word) => !['unit', 'room', 'rm', 'bed'].includes(word))
    .map((word) => word.replace(/^0+(?=\d)/, ''))
    .join(' ');

const keyOf = (facilityId: number, unit: string | undefined, withinUnit?: string): string =>
  `${facilityId}|${words(unit)}|${words(withinUnit)}`;

/** Every way in which a file might spell this unit and each of its beds. */
function spellings(unit: Unit): { key: string; unitId: number; bedId?: number }[] {
  const { id: unitId, facilityId } = unit;
  const names = [unit.displayText, unit.code];
  const beds = bedsOf(unit).flatMap(({ id: bedId, room, label, displayText }) =>
    [label, room, displayText, `${room} ${label}`]
      .flatMap((bed) => [
        ...[...names, ''].map((name) => keyOf(facilityId, name, bed)),
        // One "Location" column, as Wardlight itself shows it.
        keyOf(facilityId, `${unit.displayText} ${bed}`),
      ])
      .map((key) => ({ key, unitId, bedId })),
  );
  const alone = names.map((name) => ({ key: keyOf(facilityId, name), unitId }));
  return [...alone, ...beds];
}

export type PlaceMatcher = (facilityId: number, text: PlaceText) => PlaceMatch | 'unknown' | 'ambiguous';

export function placeMatcher(units: readonly Unit[]): PlaceMatcher {
  const known = groupBy(units.filter((unit) => unit.code !== PLACEHOLDER_UNIT).flatMap(spellings), ({ key }) => key);
  return (facilityId, { unit, room = '', bed = '' }) => {
    const found = known.get(keyOf(facilityId, unit, `${room} ${bed}`)) ?? [];
    const unitId = found[0]?.unitId;
    if (unitId === undefined) return 'unknown';
    if (found.some((other) => other.unitId !== unitId)) return 'ambiguous';
    return { unitId, bedIds: [...new Set(found.flatMap((each) => each.bedId ?? []))] };
  };
}
