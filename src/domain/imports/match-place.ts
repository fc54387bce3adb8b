import { groupBy } from '../core/group-by';
import { bedsOf, PLACEHOLDER_UNIT, type Unit } from '../places/places';
import { fold } from '../text/matching';

type PlaceText = Partial<Record<'unit' | 'room' | 'bed', string>>;

/** The unit, and the beds in it that the text could mean: none when it names only the unit. */
interface PlaceMatch {
  unitId: number;
  bedIds: number[];
}

const PLACE_WORDS = new Set(['unit', 'room', 'rm', 'bed', 'unite', 'chambre', 'lit']);

/** "Room 0101a" and "101-A" are the same words. A later number keeps its zeros: room 1-01 is not room 1, bed 1. */
const words = (text = ''): string =>
  (fold(text).match(/\p{L}+|\d+(?:-0\d+)?/gu) ?? [])
    .filter((word) => !PLACE_WORDS.has(word))
    .map((word) => word.replace(/^0+(?=\d)/, '').replace('-', ' '))
    .join(' ');

const keyOf = (facilityId: number, unit: string | undefined, withinUnit?: string): string =>
  `${facilityId}|${words(unit)}|${words(withinUnit)}`;

interface Spelling {
  key: string;
  unitId: number;
  bedId?: number;
  /** A bed's own name, such as "1", which says nothing of its room. */
  isBedAlone?: boolean;
}

/** Every way in which a file might spell this unit and each of its beds. */
function spellings(unit: Unit): Spelling[] {
  const { id: unitId, facilityId } = unit;
  const names = [unit.displayText, unit.code];
  const beds = bedsOf(unit).flatMap(({ id: bedId, room, label, displayText }) =>
    [label, room, displayText, `${room} ${displayText}`, `${room} ${label}`].flatMap((bed, way) => {
      const isBedAlone = way === 2 && !` ${words(displayText)} `.includes(` ${words(room)} `);
      return [
        ...[...names, ''].map((name) => keyOf(facilityId, name, bed)),
        // One "Location" column, as Wardlight itself shows it.
        keyOf(facilityId, `${unit.displayText} ${bed}`),
      ].map((key) => ({ key, unitId, bedId, isBedAlone }));
    }),
  );
  const alone = names.map((name) => ({ key: keyOf(facilityId, name), unitId }));
  return [...alone, ...beds];
}

export type PlaceMatcher = (facilityId: number, text: PlaceText) => PlaceMatch | 'unknown' | 'ambiguous';

export function placeMatcher(units: readonly Unit[]): PlaceMatcher {
  const known = groupBy(units.filter((unit) => unit.code !== PLACEHOLDER_UNIT).flatMap(spellings), ({ key }) => key);
  return (facilityId, { unit, room = '', bed = '' }) => {
    const spelled = known.get(keyOf(facilityId, unit, `${room} ${bed}`)) ?? [];
    const found = spelled.filter(({ isBedAlone }) => !(isBedAlone && /^\d+$/.test(words(room))));
    const unitId = found[0]?.unitId;
    if (unitId === undefined) return 'unknown';
    if (found.some((other) => other.unitId !== unitId)) return 'ambiguous';
    return { unitId, bedIds: [...new Set(found.flatMap((each) => each.bedId ?? []))] };
  };
}
