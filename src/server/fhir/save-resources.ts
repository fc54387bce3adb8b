import type { z } from 'zod';
import { derivedId } from '../../domain/core/fields';
import { invalid } from '../../domain/core/problem';
import { immunizationRecord } from '../../domain/immunizations/immunization';
import {
  deleteImmunization,
  recordImmunization,
  updateImmunization,
} from '../../domain/immunizations/immunization-commands';
import type { Ledger, Saved } from '../../domain/imports/kind';
import { routeIn } from '../../domain/imports/names/lists';
import { antimicrobialFinder } from '../../domain/imports/names/medications';
import { immunizationTypeOf } from '../../domain/imports/names/vaccines';
import { bringUpToDate, CREATED } from '../../domain/imports/records/matching';
import { readLists } from '../../domain/organization/lists/storage';
import { undeleted } from '../../domain/people/about-person';
import { treatmentRecord } from '../../domain/treatments/treatment';
import { deleteTreatment, recordTreatment, updateTreatment } from '../../domain/treatments/treatment-commands';
import type { immunizationSchema, requestSchema } from './resources';

/** Each record's id follows from its resource's, so a repeat adds nothing. One that a nurse typed first stands for it. */

const UNCHANGED: Saved = { outcome: 'unchanged', notes: [] };
const UPDATED: Saved = { outcome: 'updated', notes: [] };

export async function saveImmunization(
  dose: z.infer<typeof immunizationSchema>,
  personId: string,
  ledger: Ledger,
): Promise<Saved> {
  const { store } = ledger;
  const id = derivedId(`${dose.about}`, `Immunization/${dose.id}`);
  const existing = await store.get(immunizationRecord, id);
  if (dose.withdrawn)
    return existing?.active ? ledger.perform(deleteImmunization, { id }).then(() => UPDATED) : UNCHANGED;
  const { date, declined, vaccine = dose.cvx && `CVX ${dose.cvx}`, lotNumber, location, note } = dose;
  if (!date || !vaccine) throw invalid({ immunization: 'It has no whole date, or names no vaccine' });
  const { immunizationTypes, declinedReasons } = await readLists(store, 'immunizationTypes', 'declinedReasons');
  const description = immunizationTypeOf(immunizationTypes, vaccine, dose.cvx) ?? vaccine;
  const details = declined
    ? { declinedReason: dose.declinedReason ?? declinedReasons.labelFor('other') }
    : { vaccineType: vaccine, lotNumber, location };
  const wanted = { description, date, declined, note, ...details };
  if (existing) return bringUpToDate(existing, wanted, (changes) => ledger.perform(updateImmunization, changes));
  const theirs = undeleted(await store.find(immunizationRecord, 'personId', personId));
  if (theirs.some((each) => each.date === date && each.description === description && each.declined === declined))
    return UNCHANGED;
  await ledger.perform(recordImmunization, { ...wanted, id, personId });
  return CREATED;
}

export async function saveRequest(
  order: z.infer<typeof requestSchema>,
  personId: string,
  ledger: Ledger,
): Promise<Saved> {
  const { store } = ledger;
  const id = derivedId(`${order.about}`, `MedicationRequest/${order.id}`);
  const existing = await store.get(treatmentRecord, id);
  if (order.withdrawn)
    return existing?.active ? ledger.perform(deleteTreatment, { id }).then(() => UPDATED) : UNCHANGED;
  if (!order.drug) throw invalid({ medication: 'An order names its drug only by a code' });
  const { medications, routes } = await readLists(store, 'medications', 'routes');
  const drug = antimicrobialFinder(medications.entries)(order.drug);
  if (!drug) return { outcome: 'skipped', notes: [] };

  const { startDate, dosage, frequency, provider } = order;
  // Left open, a finished course would add a day of therapy for ever.
  const isUndated = order.isOver && !order.endDate && !existing?.endDate;
  const wanted = {
    ...(drug.entry ? { medicationId: drug.entry.id } : { customMedication: drug.name }),
    startDate,
    endDate: existing?.cutShort ? undefined : isUndated ? startDate : order.endDate,
    notes: isUndated && !existing?.notes ? 'The records system gives no end date, so it counts as one day.' : undefined,
    dosage,
    frequency,
    provider,
    route: routeIn(routes, order.route) ?? order.route ?? routeIn(routes, order.drug),
  };
  if (existing) return bringUpToDate(existing, wanted, (changes) => ledger.perform(updateTreatment, changes));
  const theirs = undeleted(await store.find(treatmentRecord, 'personId', personId));
  if (
    theirs.some(
      (each) =>
        each.startDate === startDate &&
        (drug.entry ? each.medicationId === drug.entry.id : each.customMedication === drug.name),
    )
  )
    return UNCHANGED;
  await ledger.perform(recordTreatment, { ...wanted, id, personId, brief: true });
  return CREATED;
}
