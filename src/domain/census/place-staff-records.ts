import type { CommandStore } from '../core/staged-store';
import { readEmployment, unitOn, type EmploymentFields } from '../employment/employment';
import { immunizationRecord } from '../immunizations/immunization';
import { readPlaces } from '../reference/reference';
import { dateIn } from '../time/calendar';
import { placeAgain } from './dated-records';
import { givenAtWork, placedAtWork } from './place-of';

/** The spells that a record stood under until now, if any say where it is. */
export type SpellsBefore = (recordId: string) => readonly EmploymentFields[] | undefined;

/**
 * Puts each of a staff member's records where their employment now says that they worked on its day. A record keeps
 * its unit where `before` said the same, because one from release 0.1.0 knows its unit better than an undated spell does.
 */
export async function placeStaffRecords(personId: string, store: CommandStore, before: SpellsBefore): Promise<void> {
  const [spells, places] = [await readEmployment(store, personId), await readPlaces(store)];
  await placeAgain(personId, store, (record, { type, dayOf }) => {
    const day = dayOf(record, (instant) => dateIn(instant, places.timeZone(record.facilityId)));
    if (type.kind === immunizationRecord.kind) return givenAtWork(record, day, spells);
    const unitId = unitOn(spells, record.facilityId, day);
    const placedBy = before(record.id);
    const isSame = placedBy && unitOn(placedBy, record.facilityId, day) === unitId;
    const unit = 'unitId' in record && { unitId: isSame ? record.unitId : (unitId ?? null) };
    return { ...placedAtWork(record, day, spells), ...unit };
  });
}
