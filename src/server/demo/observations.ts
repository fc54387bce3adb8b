import { recordObservations } from '../../domain/hand-hygiene/observation-commands';
import { daysBetween } from '../../domain/time/calendar';
import { demoNurse, demoObserver } from './accounts';
import type { Strand } from './story';

/** Name, how often it is seen, and how much better or worse than usual hands are cleaned. */
type Habit = readonly [name: string, weight: number, lift: number];

const workers: Habit[] = [
  ['Nurse', 28, 0.04],
  ['Personal Support Worker', 40, 0],
  ['Physician', 4, -0.1],
  ['Allied Health', 6, 0.02],
  ['Housekeeping', 8, -0.04],
  ['Dietary', 7, -0.02],
  ['Recreation', 4, 0],
  ['Visitor', 3, -0.25],
];

const moments: Habit[] = [
  ['Before initial contact', 40, -0.09],
  ['Before aseptic procedure', 10, 0.04],
  ['After body fluid exposure risk', 15, 0.08],
  ['After resident or environment contact', 35, 0.03],
];

/** One short walk a day, unit by unit. Compliance climbs from about 76% to 88% over the history. */
export const observations: Strand = ({ dice, reference, firstDay, today, at, act }) => {
  const habit = (habits: Habit[]): Habit => dice.weighted(habits.map((each) => [each, each[1]] as const));
  let walks = 0;

  return async (day) => {
    const unit = reference.units[walks++ % reference.units.length];
    if (!unit) return;
    const usual = 0.76 + (0.12 * daysBetween(firstDay, day)) / daysBetween(firstDay, today);
    const start = Date.parse(at(day, dice.between(8, 19)));
    const observed = Array.from({ length: dice.between(6, 12) }, (_, index) => {
      const [[workerType, , workerLift], [moment, , momentLift]] = [habit(workers), habit(moments)];
      const cleaned = dice.chance(usual + workerLift + momentLift);
      const outcome = cleaned
        ? dice.weighted([
            ['Rub', 4],
            ['Wash', 1],
          ] as const)
        : ('Missed' as const);
      const seconds = dice.chance(0.6) ? dice.between(11, 32) : null;
      const collectionDate = start - index * 95_000;
      return {
        facilityId: unit.facilityId,
        unitId: unit.id,
        workerType,
        moment,
        collectionDate,
        outcome: { outcome, seconds },
      };
    });
    const observer = demoObserver.facilityIds.includes(unit.facilityId) && dice.chance(0.8) ? demoObserver : demoNurse;
    await act(observer, new Date(start).toISOString(), recordObservations, { observations: observed });
  };
};
