import { precautionRecord } from '../../domain/cases/precaution';
import { addPrecautions } from '../../domain/cases/precaution-commands';
import { readLists } from '../../domain/lists/storage';
import { standingFlags, type Flag } from '../../domain/people/flags';
import { personRecord, type Person } from '../../domain/people/person';
import { saveFlag } from '../../domain/people/save-flag';
import { compareNaturally } from '../../domain/text/matching';
import { updateSettings } from '../../domain/settings/update-settings';
import { addDays, later } from '../../domain/time/calendar';
import { demoAdmin, demoNurse } from './accounts';
import { Dice } from './dice';
import type { Strand } from './story';

type Started = 'contact' | 'enhanced-barrier';

/** Each is given to someone who has no other flag, with the precaution that they are on. */
const newFlags: [flag: Partial<Flag>, precaution: Started | null][] = [
  [{ kind: 'organism', organism: 'Klebsiella pneumoniae', resistance: ['carbapenemase'], site: 'Rectum' }, 'contact'],
  [
    { kind: 'organism', organism: 'Staphylococcus aureus', resistance: ['methicillin'], site: 'Nares' },
    'enhanced-barrier',
  ],
  [{ kind: 'organism', organism: 'Candida auris', site: 'Axilla and groin' }, null],
  [{ kind: 'wound', woundType: 'pressure', site: 'Sacrum' }, null],
];

/**
 * Precautions with no case, and two residents for whom Enhanced Barrier is indicated and not in place. Only the rules
 * become those of the US: the dates, weeks and pick lists stay as they were set up.
 */
export const register: Strand =
  ({ store, today, at, act }) =>
  async (day) => {
    if (day !== today) return;
    const dice = new Dice(20_240_401);
    await act(demoAdmin, at(day, 0), updateSettings, { region: 'US' });
    const { precautionTypes } = await readLists(store, 'precautionTypes');
    const residents = (await store.all(personRecord))
      .filter(({ personType, status, mergedInto }) => personType === 'Client' && status === 'C' && !mergedInto)
      .toSorted((a, b) => compareNaturally(a.patientId, b.patientId));

    async function start({ id: personId }: Person, code: Started, since: string): Promise<void> {
      const precautionId = precautionTypes.entryFor(code)?.id ?? 0;
      await act(demoNurse, at(day, 10), addPrecautions, {
        precautions: [{ personId, precautionId, startDate: at(since, 10) }],
      });
    }

    for (const person of residents) {
      const needing = standingFlags(person.flags).find(
        ({ kind, resistance }) => kind !== 'organism' || resistance?.length,
      );
      if (needing)
        await start(person, 'enhanced-barrier', later(needing.startDate, addDays(day, -dice.between(30, 200))));
    }

    const weeksAgo = addDays(day, -30);
    const isolated = new Set(
      (await store.find(precautionRecord, 'endDate', { from: weeksAgo })).map((each) => each.personId),
    );
    const free = residents.filter(
      ({ id, facilityId, flags, onLeave, created }) =>
        facilityId === 1 && flags.length === 0 && !onLeave && created < weeksAgo && !isolated.has(id),
    );
    for (const [flag, precaution] of newFlags) {
      const [person] = free.splice(dice.between(0, free.length - 1), 1);
      if (!person) return;
      const startDate = addDays(day, -dice.between(3, 20));
      await act(demoNurse, at(day, 10), saveFlag, { id: person.id, ...flag, startDate });
      if (precaution) await start(person, precaution, startDate);
    }
  };
