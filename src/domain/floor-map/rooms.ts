import { bedsOf, type Bed, type Unit } from '../places/places';
import { compareNaturally } from '../text/matching';
import type { Floor } from './read-floor';

export interface FloorRoom {
  id: number;
  displayText: string;
  beds: Bed[];
}

const byName = (a: { displayText: string }, b: { displayText: string }): number =>
  compareNaturally(a.displayText, b.displayText);

/** In natural order. An archived bed is drawn only if someone had it during the range. */
export function roomsToDraw(unit: Unit, { residents }: Floor): FloorRoom[] {
  const used = new Set(residents.flatMap(({ stays }) => stays.map((stay) => stay.bedId)));
  return unit.rooms
    .map((room) => ({
      id: room.id,
      displayText: room.displayText,
      beds: bedsOf({ ...unit, rooms: [room] })
        .filter((bed) => !bed.archived || used.has(bed.id))
        .toSorted(byName),
    }))
    .filter((room) => room.beds.length > 0)
    .toSorted(byName);
}
