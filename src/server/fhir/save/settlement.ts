import { dischargeResident, recordStay } from '../../../domain/census/stay-commands';
import { check, invalid, REQUIRED } from '../../../domain/core/problem';
import { found } from '../../../domain/core/store';
import { deleteImmunization, recordImmunization } from '../../../domain/immunizations/immunization-commands';
import type { Ledger } from '../../../domain/imports/corrections/ledger';
import type { Settlement, ToCheck } from '../../../domain/integration/records-to-check';
import { personRecord } from '../../../domain/people/person';
import { treatmentRecord } from '../../../domain/treatments/treatment';
import { deleteTreatment, recordTreatment, updateTreatment } from '../../../domain/treatments/treatment-commands';
import type { Offer } from './memory';
import { residentDrafter } from './resident';

/** Does what a finding offers, with the days that a person gave, by the same commands as the screens. */
export async function accept(offer: Offer, item: ToCheck, given: Settlement, ledger: Ledger): Promise<unknown> {
  const { what, facilityId } = item;
  if (offer.action === 'remove')
    return what === 'medications'
      ? ledger.perform(deleteTreatment, { id: offer.recordId })
      : ledger.perform(deleteImmunization, { id: offer.recordId });

  const { startDate: date, endDate = null, daysOfTherapy = null, prophylactic } = given;
  if (!date) throw invalid({ startDate: REQUIRED });
  if (offer.action === 'admit' && !item.personId) {
    const draft = await residentDrafter(ledger.store, facilityId);
    return draft({ ...offer.values, admissionDate: date }).save(ledger);
  }
  const person = found(await ledger.store.get(personRecord, item.personId ?? ''));
  switch (offer.action) {
    case 'admit':
      return ledger.perform(recordStay, {
        id: person.id,
        kind: person.status === 'C' ? 'transfer' : 'admit',
        facilityId,
        date,
      });
    case 'discharge':
      return ledger.perform(dischargeResident, { id: person.id, date });
    case 'course': {
      // Left open by mistake, it would add a day of therapy for ever.
      check({ endDate: !endDate && !prophylactic && REQUIRED });
      const course = { id: offer.recordId, startDate: date, endDate, daysOfTherapy, prophylactic };
      return (await ledger.store.get(treatmentRecord, course.id))
        ? ledger.perform(updateTreatment, course)
        : ledger.perform(recordTreatment, { ...offer.details, ...course, personId: person.id, brief: true });
    }
    case 'dose':
    case 'refusal':
      return ledger.perform(recordImmunization, { ...offer.dose, id: offer.recordId, personId: person.id, date });
  }
}
