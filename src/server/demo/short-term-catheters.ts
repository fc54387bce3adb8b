import { caseRecord } from '../../domain/case-record/case';
import { hadCatheterOn, standingFlags } from '../../domain/people/flags';
import { personRecord, type Person } from '../../domain/people/person';
import { saveFlag } from '../../domain/people/save-flag';
import { addDays } from '../../domain/time/calendar';
import { demoNurse } from './accounts';
import { Dice } from './dice';
import type { Strand } from './story';

const REASONS = ['Acute urinary retention', 'Healing of a sacral wound', 'After surgery in hospital'];

/** Catheters that stay in for a few weeks. Most come out with no infection, and every UTI "With catheter" had one. */
export const shortTermCatheters: Strand = ({ store, at, act }) => {
  const dice = new Dice(57_142);
  const removals: { day: string; id: string; flagId: string }[] = [];

  async function insert({ id }: Person, startDate: string, day: string): Promise<void> {
    const reviewDate = addDays(day, dice.between(7, 28));
    const flag = { id, kind: 'catheter', startDate, reviewDate, reason: dice.pick(REASONS) } as const;
    const { flagId } = await act(demoNurse, at(day, 21.5), saveFlag, flag);
    removals.push({ day: reviewDate, id, flagId });
  }

  return async (day) => {
    for (const { id, flagId } of removals.filter((removal) => removal.day === day)) {
      const isIn = standingFlags((await store.get(personRecord, id))?.flags ?? []).some((flag) => flag.id === flagId);
      if (isIn) await act(demoNurse, at(day, 21.4), saveFlag, { id, flagId, endDate: day });
    }
    for (const { personId, infectionType } of await store.find(caseRecord, 'onsetDate', day)) {
      const person = infectionType === 'With catheter' ? await store.get(personRecord, personId) : undefined;
      if (person && !hadCatheterOn(person.flags, day)) await insert(person, addDays(day, -dice.between(5, 21)), day);
    }
    if (!dice.chance(0.06)) return;
    const person = dice.pick(await store.find(personRecord, 'bedId', {}));
    if (!person.onLeave && !hadCatheterOn(person.flags, day)) await insert(person, day, day);
  };
};
