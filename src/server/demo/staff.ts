import { found } from '../../domain/core/store';
import { createPerson } from '../../domain/people/create-person';
import { updatePerson } from '../../domain/people/update-person';
import { addDays, daysBetween } from '../../domain/time/calendar';
import { demoAdmin } from './accounts';
import { newNames } from './names';
import type { Strand } from './story';

const positions = [
  ['Registered Nurse', 2],
  ['Registered Practical Nurse', 3],
  ['Personal Support Worker', 8],
  ['Housekeeping', 1],
  ['Dietary', 1],
] as const;

const DAYS_BETWEEN_LEAVERS = 75;

/** Six for each unit, one of whom also covers the next, and three who prescribe in both homes. */
export const staff: Strand = ({ dice, reference: { units }, firstDay, at, act }) => {
  const newName = newNames(dice);
  const jobs = [
    ...['Physician', 'Physician', 'Nurse Practitioner'].map((employeeType) => ({
      facilityId: 1,
      facilities: demoAdmin.facilityIds,
      providerType: 'Yes' as const,
      employeeType,
      staffCategory: 'licensedPractitioner' as const,
    })),
    ...units.flatMap(({ id, facilityId }, place) => {
      const next = units[place + 1];
      return Array.from({ length: 6 }, (_, nth) => ({
        facilityId,
        unitIds: nth === 0 && next?.facilityId === facilityId ? [id, next.id] : [id],
        providerType: 'No' as const,
        employeeType: dice.weighted(positions),
        staffCategory: nth === 5 ? ('contractor' as const) : ('employee' as const),
      }));
    }),
  ];
  const holders: string[] = [];
  let hired = 0;

  async function hire(post: number, day: string, hireDate: string): Promise<void> {
    const input = { ...found(jobs[post]), ...newName(0.8), staffId: String(5001 + hired++), hireDate };
    holders[post] = (await act(demoAdmin, at(day, 8.5), createPerson, { ...input, personType: 'Staff' })).id;
  }

  return async (day) => {
    const age = daysBetween(firstDay, day);
    for (const post of age === 0 ? jobs.keys() : []) await hire(post, day, addDays(day, -40 * (post + 1)));
    if (age === 0 || age % DAYS_BETWEEN_LEAVERS > 0) return;
    const post = 3 + (((age / DAYS_BETWEEN_LEAVERS) * 7) % (jobs.length - 3));
    const leaving = { id: found(holders[post]), status: 'D' as const, effectiveDate: addDays(day, -1) };
    await act(demoAdmin, at(day, 8.5), updatePerson, leaving);
    await hire(post, day, day);
  };
};
