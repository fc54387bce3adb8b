import { addDays } from '../../domain/core/calendar';
import { isOpen, caseRecord } from '../../domain/cases/case';
import { bedsOf } from '../../domain/organization/places';
import { createPerson } from '../../domain/people/create-person';
import { personRecord } from '../../domain/people/person';
import { updatePerson } from '../../domain/people/update-person';
import { demoNurse } from './accounts';
import { givenNames, surnameEnds, surnameStarts } from './names';
import type { Strand } from './story';

const OCCUPANCY = 0.95;
const DEPARTURES_A_DAY = 0.1;

/** The homes start nearly full. Now and then someone leaves, and the bed is filled within a few weeks. */
export const residents: Strand = ({ dice, store, reference, firstDay, at, act }) => {
  const beds = reference.units.flatMap((unit) =>
    bedsOf(unit).map((bed) => ({ facilityId: unit.facilityId, unitId: unit.id, bedId: bed.id })),
  );
  const admissions = beds.filter(() => dice.chance(OCCUPANCY)).map((place) => ({ day: firstDay, place }));
  const namesUsed = new Set<string>();

  function newName(gender: keyof typeof givenNames): { firstName: string; lastName: string } {
    const name = {
      firstName: dice.pick(givenNames[gender]),
      lastName: dice.pick(surnameStarts) + dice.pick(surnameEnds),
    };
    const key = `${name.firstName} ${name.lastName}`;
    if (namesUsed.has(key)) return newName(gender);
    namesUsed.add(key);
    return name;
  }

  return async (day) => {
    for (const { place } of admissions.filter((admission) => admission.day === day)) {
      const gender = dice.chance(0.65) ? 'FEMALE' : 'MALE';
      await act(demoNurse, at(day, 9), createPerson, {
        ...place,
        ...newName(gender),
        gender,
        patientId: String(900_000 + namesUsed.size),
        dateOfBirth: addDays(day, -dice.between(70 * 365, 98 * 365)),
      });
    }
    if (!dice.chance(DEPARTURES_A_DAY)) return;
    const { id, facilityId, unitId, bedId } = dice.pick(await store.find(personRecord, 'bedId', {}));
    if (unitId === null || bedId === null || (await store.find(caseRecord, 'personId', id)).some(isOpen)) return;
    await act(demoNurse, at(day, 9.5), updatePerson, { id, status: 'D', dateOfDeath: dice.chance(0.6) ? day : null });
    admissions.push({ day: addDays(day, dice.between(3, 20)), place: { facilityId, unitId, bedId } });
  };
};
