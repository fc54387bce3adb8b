import { caseRecord } from '../case-record/case';
import { precautionRecord } from '../cases/precaution';
import { stayRecord } from '../census/stay';
import type { RecordType } from '../core/record';
import type { CommandStore } from '../core/staged-store';
import { employmentRecord } from '../employment/employment';
import { immunizationRecord } from '../immunizations/immunization';
import { labCheckRecord } from '../lab-reports/lab-check';
import { labReportRecord } from '../lab-reports/lab-report';
import { labRecord } from '../labs/lab';
import { mergeRecord } from '../merges/merge';
import { noteRecord } from '../notes/note';
import { linkRecord } from '../outbreaks/link';
import { treatmentRecord } from '../treatments/treatment';
import { ownAndFollowed, type AboutPerson } from './about-person';
import { facilitiesOf, type PersonFields } from './person';

/** Every kind of record that is about one person. */
const histories = [
  stayRecord,
  employmentRecord,
  caseRecord,
  precautionRecord,
  noteRecord,
  immunizationRecord,
  labRecord,
  labReportRecord,
  labCheckRecord,
  treatmentRecord,
  linkRecord,
  mergeRecord,
] as RecordType<AboutPerson, 'personId'>[];

/**
 * Opens a person's records to every facility that they are now at, which also puts them in its change feed. With
 * `formerId`, that person's records become theirs.
 */
export async function bringHistory(person: PersonFields, store: CommandStore, formerId = person.id): Promise<void> {
  for (const type of histories) {
    for (const record of await store.find(type, 'personId', formerId)) {
      const added = facilitiesOf(person).filter((id) => !ownAndFollowed(record).includes(id));
      if (added.length > 0 || formerId !== person.id)
        await store.keepUp(type, { ...record, personId: person.id, followedTo: [...record.followedTo, ...added] });
    }
  }
}
