import type { CommandStore } from '../core/staged-store';
import { readEmployment, unitOn } from '../employment/employment';
import type { SpellsBefore } from '../employment/hooks';
import { readPlaces } from '../places/places';
import { dateIn } from '../time/calendar';
import { placeAgain, type Placed } from './dated-records';
import { givenAtWork, placedAtWork } from './place-of';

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
