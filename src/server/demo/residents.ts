import { caseRecord, isOpen } from '../../domain/case-record/case';
import { recordStay } from '../../domain/census/stay-commands';
import { mergePeople } from '../../domain/merges/merge-people';
import { createPerson } from '../../domain/people/create-person';
import { personRecord } from '../../domain/people/person';
import { saveFlag } from '../../domain/people/save-flag';
import { bedsOf, type Place } from '../../domain/places/places';
import { addDays } from '../../domain/time/calendar';
import { demoNurse } from './accounts';
import { newNames } from './names';
import type { Strand } from './story';

const OCCUPANCY = 0.95;

/** The homes start nearly full. Now and then someone moves, goes to hospital or leaves, and their bed is filled. */
export const residents: Strand = ({ dice, store, reference, firstDay, today, at, act }) => {
  const beds = reference.units.flatMap((unit) =>
    bedsOf(unit).map((bed): Place => ({ facilityId: unit.facilityId, unitId: unit.id, bedId: bed.id })),
  );
  const admissions = beds.filter(() => dice.chance(OCCUPANCY)).map((place) => ({ day: firstDay, place }));
  const spare = beds.filter((place) => !admissions.some((admission) => admission.place === place));
  const returns: { day: string; id: string }[] = [];
  const newName = newNames(dice);
  let admitted = 0;
  let hasMerged = false;

  async function admit(place: Place, day: string): Promise<void> {
    const admissionDate = day === firstDay ? addDays(day, -dice.between(10, 1200)) : day;
    const { id } = await act(demoNurse, at(day, 9), createPerson, {
      ...place,
      ...newName(0.65),
      admissionDate,
      patientId: String(900_000 + ++admitted),
      dateOfBirth: addDays(day, -dice.between(70 * 365, 98 * 365)),
    });
    if (!dice.chance(0.1)) return;
    const flag = dice.chance(0.5)
      ? ({ kind: 'catheter' } as const)
      : ({ kind: 'organism', organism: dice.pick(['MRSA', 'VRE']) } as const);
    await act(demoNurse, at(day, 9.1), saveFlag, { id, ...flag, startDate: admissionDate });
  }

  /** Once, someone who comes back from hospital is added as new, and the two records are merged. */
  async function bringBack(id: string, day: string): Promise<void> {
    const person = await store.get(personRecord, id);
    if (hasMerged || !person || day < addDays(today, -60)) {
      await act(demoNurse, at(day, 9.2), recordStay, { id, kind: 'return' });
      return;
    }
    hasMerged = true;
    const { firstName, lastName, facilityId, unitId } = person;
    const again = { firstName, lastName, facilityId, unitId, patientId: '899999', admissionDate: day };
    const { id: otherId } = await act(demoNurse, at(day, 9.2), createPerson, again);
    await act(demoNurse, at(day, 9.3), mergePeople, { id, otherId });
  }

  return async (day) => {
    for (const { place } of admissions.filter((admission) => admission.day === day)) await admit(place, day);
    for (const { id } of returns.filter((each) => each.day === day)) await bringBack(id, day);
    if (!dice.chance(0.22)) return;

    const { id, facilityId, unitId, bedId, onLeave } = dice.pick(await store.find(personRecord, 'bedId', {}));
    if (onLeave || (await store.find(caseRecord, 'personId', id)).some(isOpen)) return;
    const kind = dice.weighted([
      ['leave', 8],
      ['death', 6],
      ['discharge', 4],
      ['move', 4],
    ] as const);
    const place = { facilityId, unitId, bedId };
    const free = spare.findIndex((bed) => bed.facilityId === facilityId);
    if (kind === 'move' && free < 0) return;
    await act(demoNurse, at(day, 9.5), recordStay, {
      id,
      kind,
      ...(kind === 'move' && spare.splice(free, 1, place)[0]),
    });
    if (kind === 'leave') returns.push({ day: addDays(day, dice.between(2, 9)), id });
    else if (kind !== 'move') admissions.push({ day: addDays(day, dice.between(3, 20)), place });
  };
};
