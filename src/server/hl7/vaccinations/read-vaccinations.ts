import type { Reader } from '../../../domain/core/store';
import { shownRow } from '../../../domain/imports/report';
import { readLists } from '../../../domain/lists/storage';
import { setAside, type FeedContext, type Part } from '../message/feed-context';
import { Message } from '../message/message';
import { findPatient, NeedsReview, readPatient, UNKNOWN_PERSON } from '../message/patient';
import type { Segment } from '../message/segment';
import { DOSE_LISTS, readDose, type Dose, type DoseLists } from './read-dose';
import { DoseBook } from './save-dose';

export const VACCINATION_MESSAGE = 'VXU^V04';

/** Before version 2.5 an RXA need have no ORC. */
function readDoses(segments: Segment[], lists: DoseLists, zone: string): Dose[] {
  const groups: { orc: Segment | undefined; rxa: Segment; rest: Segment[] }[] = [];
  let orc: Segment | undefined;
  for (const segment of segments) {
    if (segment.name === 'ORC') orc = segment;
    else if (segment.name === 'RXA') {
      groups.push({ orc, rxa: segment, rest: [] });
      orc = undefined;
    } else groups.at(-1)?.rest.push(segment);
  }
  return groups.map((group) => readDose(group.orc, group.rxa, group.rest, lists, zone));
}

export async function readVaccinations(message: Message, { zone }: FeedContext, store: Reader): Promise<Part[]> {
  const lists = await readLists(store, ...DOSE_LISTS);
  const header = message.first('MSH');
  const sender = [header.at(3), header.at(4)].map((name) => name?.slice(0, 250));
  return message.patients.map(({ pid, rest }): Part => {
    const [patient, doses] = [readPatient(pid), readDoses(rest, lists, zone)];
    const { firstName, lastName, dateOfBirth, gender } = patient.details;
    const who = { patientId: patient.ids[0], firstName, lastName, dateOfBirth, gender };
    if (doses.length === 0)
      return { rows: [shownRow(who)], apply: () => Promise.resolve([setAside('It names no vaccine.')]) };
    return {
      rows: doses.map(({ fields, cvx, action, notCounted }) =>
        shownRow({ ...who, ...fields, cvx, action, notCounted }),
      ),
      async apply(ledger, review, sql) {
        const personId = review.personId ?? (await findPatient(patient, 'laboratory', ledger.store))?.id;
        if (!personId) throw new NeedsReview(UNKNOWN_PERSON, 'person');
        return new DoseBook(personId, ledger, review).saveAll(doses, sender, sql);
      },
    };
  });
}
