import { acknowledgeResult } from '../../domain/acknowledgements/acknowledge';
import { caseRecord } from '../../domain/case-record/case';
import { labRecord } from '../../domain/labs/lab';
import { recordLab } from '../../domain/labs/lab-commands';
import { readLists } from '../../domain/lists/storage';
import { peopleIn } from '../../domain/people/about-person';
import { personRecord } from '../../domain/people/person';
import { roommateFinder } from '../../domain/people/roommates';
import { addDays } from '../../domain/time/calendar';
import { demoAdmin, demoNurse } from './accounts';
import type { Strand } from './story';

/** Results are read on the day that they come, except today's. Among those is a CPE screen from a shared room. */
export const inbox: Strand =
  ({ store, reference, today, at, act }) =>
  async (day) => {
    if (day < today) {
      for (const { id: resultId, caseId, personType } of await store.find(labRecord, 'unreadSince', {})) {
        const answer = caseId ? { caseId } : { reason: 'No symptoms' };
        await act(personType === 'Staff' ? demoAdmin : demoNurse, at(day, 23), acknowledgeResult, {
          resultId,
          ...answer,
        });
      }
      return;
    }
    const [roommatesOf, { organisms }] = [
      await roommateFinder(store, reference.places),
      await readLists(store, 'organisms'),
    ];
    const ill = peopleIn(await store.find(caseRecord, 'openSince', {}));
    const sharing = (await store.find(personRecord, 'facilityId', 1))
      .filter((person) => person.status === 'C' && !person.onLeave && !person.flags[0] && roommatesOf(person)[0])
      .filter(({ id }) => !ill.has(id))
      .toSorted((a, b) => (b.bedId ?? 0) - (a.bedId ?? 0));
    await act(demoNurse, at(day, 0), recordLab, {
      personId: sharing[0]?.id ?? '',
      labId: 'NL-4107',
      collectionDate: addDays(day, -3),
      cultureDate: day,
      procedure: 'Screening swab',
      source: 'Rectal swab',
      reason: 'Surveillance',
      result: 'Positive',
      organism: organisms.labelFor('cpe'),
    });
  };
