import { Places, type Place } from './places';

/** Sorted naturally, this walks each facility unit by unit. Whoever has no place gets null, and so comes last. */
export function roomOrder(place: Place & { facilityId: number }, places: Places): string | null {
  const location = places.location(place);
  return location && `${places.facilityName(place.facilityId)} ${location}`;
}
