import { standingFlags } from '../../domain/people/flags';
import { fullName, personRecord } from '../../domain/people/person';
import { providerRecord } from '../../domain/people/providers';
import { addDays } from '../../domain/time/calendar';
import { recordTreatment } from '../../domain/treatments/treatment-commands';
import { demoNurse } from './accounts';
import { Dice } from './dice';
import type { Strand } from './story';

/** In each home, an MRSA carrier is part way through a treatment that belongs to no case. */
export const decolonisation: Strand = ({ store, reference, today, at, act }) => {
  const dice = new Dice(20_260_417);
  return async (day) => {
    if (day !== addDays(today, -2)) return;
    for (const { id: facilityId } of reference.facilities) {
      const carriers = (await store.find(personRecord, 'facilityId', facilityId))
        .filter(({ status, onLeave }) => status === 'C' && !onLeave)
        .filter(({ flags }) => standingFlags(flags).some(({ organism }) => organism === 'MRSA'))
        .toSorted((a, b) => Number(a.patientId) - Number(b.patientId));
      if (carriers.length === 0) continue;
      await act(demoNurse, at(day, 14), recordTreatment, {
        personId: dice.pick(carriers).id,
        medicationId: 'Mupirocin',
        dosage: '1 application',
        frequency: 'Twice daily',
        route: 'Topical',
        provider: fullName(dice.pick(await store.all(providerRecord))),
        prophylactic: true,
        startDate: day,
        endDate: addDays(day, 4),
        notes: 'MRSA decolonisation, to both nostrils. Fictional.',
      });
    }
  };
};
