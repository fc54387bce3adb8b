import { caseRecord } from '../cases/case';
import { precautionRecord } from '../cases/precaution';
import { dateIn } from '../core/calendar';
import { changedFields } from '../core/merge-edit';
import type { RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { readEmployment, unitOn, type EmploymentFields } from '../employment/employment';
import { immunizationRecord } from '../immunizations/immunization';
import { labRecord } from '../labs/lab';
import { readPlaces } from '../organization/reference';
import { keepLinksOfPersonUp } from '../outbreaks/link';
import type { AboutPerson } from '../people/about-person';
import { treatmentRecord } from '../treatments/treatment';
import { givenAtWork, placedAtWork } from './place-of';

/**
 * Puts each of a staff member's records where their employment now says that they worked on its day. A record keeps
 * its unit where `before` said the same, because one from release 0.1.0 knows its unit better than an undated spell does.
 */
export async function placeStaffRecords(
  personId: string,
  store: CommandStore,
  before?: readonly EmploymentFields[],
): Promise<void> {
  const [spells, places] = [await readEmployment(store, personId), await readPlaces(store)];

  async function follow<Fields extends AboutPerson>(
    type: RecordType<Fields>,
    dayOf: (record: Fields) => string,
    place = placedAtWork,
  ): Promise<void> {
    for (const record of await store.find(type, 'personId', personId)) {
      if ('mergedInto' in record && record.mergedInto) continue;
      const day = dayOf(record);
      const unitId = unitOn(spells, record.facilityId, day);
      const isSame = before && unitOn(before, record.facilityId, day) === unitId;
      const unit = 'unitId' in record && { unitId: isSame ? record.unitId : (unitId ?? null) };
      const placed = { ...place(record, day, spells), ...unit };
      if (changedFields(record, placed).length > 0) await store.keepUp(type, placed);
    }
  }

  await follow(caseRecord, ({ onsetDate }) => onsetDate);
  await follow(labRecord, ({ collectionDate }) => collectionDate);
  await follow(treatmentRecord, ({ startDate }) => startDate);
  await follow(immunizationRecord, ({ date }) => date, givenAtWork);
  await follow(precautionRecord, ({ startDate, facilityId }) => dateIn(startDate, places.timeZone(facilityId)));
  await keepLinksOfPersonUp(personId, store);
}
