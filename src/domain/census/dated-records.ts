import { Hook } from '../core/hook';
import type { Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { changedFields } from '../edits/merge-edit';
import { readEmployment, unitOn } from '../employment/employment';
import type { SpellsBefore } from '../employment/save-employment';
import { recordsAboutPeople, type AboutPerson, type RecordAboutPerson } from '../people/about-person';
import { readPlaces, type Place } from '../places/places';
import { dateIn } from '../time/calendar';
import { givenAtWork, placedAtWork } from './place-of';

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

/**
 * Puts each of a staff member's records where their employment now says that they worked on its day. A record keeps
 * its unit where `before` said the same, because one from release 0.1.0 knows its unit better than an undated spell does.
 */
export async function placeStaffRecords(personId: string, store: CommandStore, before: SpellsBefore): Promise<void> {
  const [spells, places] = [await readEmployment(store, personId), await readPlaces(store)];
  const dayOf = (instant: string, { facilityId }: Placed): string => dateIn(instant, places.timeZone(facilityId));
  await placeAgain(personId, store, dayOf, (record, day, { isGivenAtWork }) => {
    if (isGivenAtWork) return givenAtWork(record, day, spells);
    const unitId = unitOn(spells, record.facilityId, day);
    const placedBy = before(record.id);
    const isSame = placedBy && unitOn(placedBy, record.facilityId, day) === unitId;
    const unit = 'unitId' in record && { unitId: isSame ? record.unitId : (unitId ?? null) };
    return { ...placedAtWork(record, day, spells), ...unit };
  });
}
