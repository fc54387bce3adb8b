import { createPerson } from '../../domain/people/create-person';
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

/** Six for each unit, and three who prescribe in both homes. */
export const staff: Strand = ({ dice, reference, firstDay, at, act }) => {
  const newName = newNames(dice);
  const jobs = [
    ...['Physician', 'Physician', 'Nurse Practitioner'].map((employeeType) => ({
      facilityId: 1,
      facilities: demoAdmin.facilityIds,
      providerType: 'Yes' as const,
      employeeType,
    })),
    ...reference.units.flatMap(({ id: unitId, facilityId }) =>
      Array.from({ length: 6 }, () => ({
        facilityId,
        unitId,
        providerType: 'No' as const,
        employeeType: dice.weighted(positions),
      })),
    ),
  ];
  return async (day) => {
    for (const [index, job] of day === firstDay ? jobs.entries() : [])
      await act(demoAdmin, at(day, 8.5), createPerson, {
        ...job,
        ...newName(0.8),
        personType: 'Staff',
        staffId: String(5001 + index),
      });
  };
};
