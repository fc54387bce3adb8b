import { Hook } from '../core/hook';
import { Problem } from '../core/problem';
import type { Reader } from '../core/store';
import type { Place } from './places';

/** Where each of those who live in a facility is. */
export const occupants = new Hook<(facilityId: number, store: Reader) => Promise<Place[]>>();

/** Refuses to archive a place where residents live. It names nobody: whoever sets up places may not read residents. */
export async function requireVacant(
  store: Reader,
  facilityId: number,
  name: string,
  isThere: (place: Place) => boolean,
): Promise<void> {
  let count = 0;
  for (const placesIn of store.catalogue.addedTo(occupants))
    count += (await placesIn(facilityId, store)).filter(isThere).length;
  if (count === 0) return;
  const residents = count === 1 ? 'a resident' : `${count} residents`;
  throw new Problem('bed-occupied', {
    detail: `${name} is occupied by ${residents}. Move or discharge them before you archive it.`,
  });
}
