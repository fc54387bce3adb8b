import { mergePeople } from '../../../domain/merges/merge-people';
import type { Person } from '../../../domain/people/person';
import { fitsPatientId } from '../../../domain/people/person-rules';
import { updatePerson } from '../../../domain/people/update-person';
import { ID_FIELDS } from '../../../domain/people-in-files/identity';
import { identifiersIn, isWrittenAs, type Identifier } from '../message/identifiers';
import { findPatient, NeedsReview, numbersOf, requireConfirmed, type Patient } from '../message/patient';
import type { Segment } from '../message/segment';
import type { Occasion } from './stay-event';

export interface IdChange {
  former: Identifier[];
  present: Identifier[];
}

/** MRG-1 gives way to PID-3 or, in the events from before version 2.3.1, MRG-4 to PID-2. */
export function readIdChange(pid: Segment, mrg: Segment | undefined): IdChange {
  const [listed, older] = mrg ? [identifiersIn(mrg, 1), identifiersIn(mrg, 4)] : [[], []];
  const [first, second] = listed.length > 0 ? ([3, 2] as const) : ([2, 3] as const);
  const present = identifiersIn(pid, first);
  return {
    former: listed.length > 0 ? listed : older,
    present: present.length > 0 ? present : identifiersIn(pid, second),
  };
}

export const NO_ID = 'The message has no patient ID.';

/** Only a field that held a former number changes, and a health card takes the place of nothing but another. */
async function renumber(
  person: Person,
  { former, present }: IdChange,
  { context, ledger }: Occasion,
): Promise<boolean> {
  const changes: Partial<Pick<Person, 'patientId' | 'externalId'>> = {};
  for (const field of ID_FIELDS) {
    const old = former.find((each) => isWrittenAs(each, person[field]));
    if (!old || present.some((each) => isWrittenAs(each, person[field]))) continue;
    const next =
      present.find(({ type, isCard }) => (old.isCard ? isCard : !isCard && type === old.type)) ??
      present.find(({ isCard }) => !isCard);
    if (!next) throw new NeedsReview(NO_ID);
    changes[field] = next.id;
  }
  const { patientId, externalId } = changes;
  if (!patientId && !externalId) return false;
  // Where patient IDs are numbers, one with letters can only be the external ID.
  if (patientId && !fitsPatientId(patientId, context.reference.settings) && (externalId || !person.externalId))
    Object.assign(changes, { patientId: null, externalId: patientId });
  await ledger.perform(updatePerson, { ...changes, id: person.id });
  return true;
}

/** `kept` is whoever has the new ID already. Resolves to whether anything changed. */
export async function changeId(
  action: 'merge' | 'changeId',
  { patient, change, kept }: { patient: Patient; change: IdChange; kept: Person | undefined },
  occasion: Occasion,
): Promise<boolean> {
  const { ledger, review } = occasion;
  const numbers = numbersOf(change.former);
  if (change.former.length === 0) throw new NeedsReview('The message does not say which ID it replaces.');
  // The record that a merge ends may be under any name. A new number is for the same person.
  const details = action === 'merge' || review.personId ? {} : patient.details;
  const former = await findPatient({ ...numbers, details }, 'admissions', ledger.store);
  if (!former && kept && action === 'changeId') return false;
  if (!former) {
    const id = numbers.ids[0] ? `the ID "${numbers.ids[0]}"` : 'the health card';
    throw new NeedsReview(`Nobody here has ${id}, which is to be ${action === 'merge' ? 'merged' : 'changed'}.`);
  }
  if (!kept || kept.id === former.id) return renumber(former, change, occasion);
  if (action === 'changeId')
    requireConfirmed(review, 'Another record has the new ID already. Applying merges the two.');
  await ledger.perform(mergePeople, { id: kept.id, otherId: former.id });
  return true;
}
