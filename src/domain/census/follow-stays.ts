import { caseRecord } from '../cases/case';
import { precautionRecord } from '../cases/precaution';
import { changedFields } from '../core/merge-edit';
import type { RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { immunizationRecord } from '../immunizations/immunization';
import { labRecord } from '../labs/lab';
import type { Place } from '../organization/places';
import { readPlaces } from '../organization/reference';
import { keepLinksOfPersonUp } from '../outbreaks/link';
import type { AboutPerson } from '../people/about-person';
import { treatmentRecord } from '../treatments/treatment';
import { placedAt, dayOfInstant } from './place-of';
import { isEnteredOn, readStays, samePlace, stayOn, type Stay } from './stay';

/**
 * Puts each of a resident's records where their stays now say that they were on its day, so that it makes no
 * difference which was entered first.
 */
export async function followStays(personId: string, store: CommandStore): Promise<void> {
  const [stays, places] = [await readStays(store, personId), await readPlaces(store)];

  /** A move that is entered as it happens comes after whatever had been recorded earlier that day. */
  function stayOf(record: Stored<AboutPerson> & Partial<Place>, day: string): Stay | undefined {
    const cameAfter = (stay: Stay): boolean =>
      isEnteredOn(stay, day, places) && stay.created >= record.created && !samePlace({ ...stay, ...record }, stay);
    let stay = stayOn(stays, day);
    while (stay && cameAfter(stay)) stay = stays[stay.position - 1];
    return stay;
  }

  async function follow<Fields extends AboutPerson>(
    type: RecordType<Fields>,
    dayOf: (record: Fields) => string,
  ): Promise<void> {
    for (const record of await store.find(type, 'personId', personId)) {
      if ('mergedInto' in record && record.mergedInto) continue;
      const stay = stayOf(record, dayOf(record));
      const placed = stay && placedAt(record, stay, stays);
      if (placed && changedFields(record, placed).length > 0) await store.keepUp(type, placed);
    }
  }

  await follow(caseRecord, ({ onsetDate }) => onsetDate);
  await follow(labRecord, ({ collectionDate }) => collectionDate);
  await follow(treatmentRecord, ({ startDate }) => startDate);
  await follow(immunizationRecord, ({ date }) => date);
  await follow(precautionRecord, ({ startDate }) => dayOfInstant(stays, startDate, places));
  await keepLinksOfPersonUp(personId, store);
}
