import { caseRecord } from '../case-record/case';
import { precautionRecord } from '../cases/precaution';
import type { RecordType, Stored } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { changedFields } from '../edits/merge-edit';
import { immunizationRecord } from '../immunizations/immunization';
import { labRecord } from '../labs/lab';
import { keepLinksOfPersonUp } from '../outbreaks/link';
import type { AboutPerson } from '../people/about-person';
import type { Place } from '../places/places';
import { treatmentRecord } from '../treatments/treatment';

export type Placed = Stored<AboutPerson> & Partial<Place>;

/** Whose clock says which day an instant is depends on who asks. */
type DayOfInstant = (instant: string) => string;

interface Dated {
  type: RecordType<AboutPerson>;
  dayOf: (record: Placed, dayOfInstant: DayOfInstant) => string;
}

function dated<Fields extends AboutPerson>(
  type: RecordType<Fields>,
  dayOf: (record: Fields, dayOfInstant: DayOfInstant) => string,
): Dated {
  return { type, dayOf } as unknown as Dated;
}

/** The kinds of record that belong wherever their person was on their day. */
export const datedRecords = [
  dated(caseRecord, ({ onsetDate }) => onsetDate),
  dated(labRecord, ({ collectionDate }) => collectionDate),
  dated(treatmentRecord, ({ startDate }) => startDate),
  dated(immunizationRecord, ({ date }) => date),
  dated(precautionRecord, ({ startDate }, dayOfInstant) => dayOfInstant(startDate)),
];

/** Saves each of a person's dated records that `place` puts somewhere new. */
export async function placeAgain(
  personId: string,
  store: CommandStore,
  place: (record: Placed, kind: Dated) => Placed,
): Promise<void> {
  for (const kind of datedRecords) {
    for (const record of await store.find(kind.type, 'personId', personId)) {
      if ('mergedInto' in record && record.mergedInto) continue;
      const placed = place(record, kind);
      if (changedFields(record, placed).length > 0) await store.keepUp(kind.type, placed);
    }
  }
  await keepLinksOfPersonUp(personId, store);
}
