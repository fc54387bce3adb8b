import { Hook } from '../core/hook';
import type { Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { changedFields } from '../edits/merge-edit';
import { recordsAboutPeople, type AboutPerson, type RecordAboutPerson } from '../people/about-person';
import type { Place } from '../places/places';

export type Placed = Stored<AboutPerson> & Partial<Place>;

/** A person's records may have gone to another place. */
export const recordsPlaced = new Hook<(personId: string, store: CommandStore) => Promise<void>>();

/** Saves each of a person's records with a `dayOf` that `place` puts somewhere new. */
export async function placeAgain(
  personId: string,
  store: CommandStore,
  dayOfInstant: (instant: string, record: Placed) => string,
  place: (record: Placed, day: string, type: RecordAboutPerson) => Placed,
): Promise<void> {
  for (const type of recordsAboutPeople(store.catalogue)) {
    if (!type.dayOf) continue;
    for (const record of await store.find(type, 'personId', personId)) {
      if ('mergedInto' in record && record.mergedInto) continue;
      const placed = place(
        record,
        type.dayOf(record, (instant) => dayOfInstant(instant, record)),
        type,
      );
      if (changedFields(record, placed).length > 0) await store.keepUp(type, placed);
    }
  }
  await store.catalogue.tell(recordsPlaced, personId, store);
}
