import { found } from '../core/store';
import type { Ledger, Saved } from '../imports/corrections/ledger';
import type { Review } from '../imports/corrections/review';
import { personRecord, type Person } from '../people/person';
import { updatePerson } from '../people/update-person';
import { describePerson, ID_FIELDS, identityDifferences } from '../people-in-files/identity';
import type { Resident } from '../people-in-files/read-resident';
import type { Places } from '../places/places';
import type { Remark } from '../spreadsheets/row';
import { changesTo } from './import-changes';
import { hasLeftOn, saveAdmission, saveDischarge, type StayDates } from './import-stay-dates';
import { readStays, stayRecord } from './stay';

async function update(person: Person, changes: Resident, ledger: Ledger, notes: Remark[] = []): Promise<Saved> {
  if (Object.keys(changes).length === 0) return { outcome: 'unchanged', notes };
  await ledger.perform(updatePerson, { ...changes, id: person.id });
  const isRenamed = identityDifferences({ firstName: person.firstName, lastName: person.lastName, ...changes }, person);
  const renamed = isRenamed ? [{ message: `The name or birth date changes. It was ${describePerson(person)}.` }] : [];
  return { outcome: 'updated', notes: [...notes, ...renamed] };
}

/** A feed has nobody to ask, and records its own stays. */
export async function followFeed(person: Person, resident: Resident, places: Places, ledger: Ledger): Promise<Saved> {
  const stays = await readStays(ledger.store, person.id);
  const isLatestByHand = stays.at(-1)?.dateAssumed === false;
  const { changes, leftOut } = changesTo(person, resident, places, { stays, isLatestByHand });
  return update(person, changes, ledger, leftOut);
}

export async function correctResident(
  { id }: Person,
  { resident, admissionDate, dischargeDate }: StayDates & { resident: Resident },
  places: Places,
  ledger: Ledger,
  review: Review,
): Promise<Saved> {
  const read = async (): Promise<Person> => found(await ledger.store.get(personRecord, id));
  const isAdmitted = admissionDate && (await saveAdmission(await read(), admissionDate, resident, ledger, review));
  const [person, stays] = [await read(), await readStays(ledger.store, id)];
  const latest = stays.length > 1 ? stays.at(-1) : undefined;
  const isLatestByHand = Boolean(latest && (await ledger.history.handiwork(stayRecord, latest)));
  const { changes, leftOut } = changesTo(person, resident, places, { stays, isLatestByHand });
  // Neither ID found them, so the row corrects it.
  if (ID_FIELDS.every((field) => !resident[field] || resident[field] !== person[field]))
    changes.patientId = resident.patientId;
  if (dischargeDate && person.status === 'C' && !changes.dateOfDeath && hasLeftOn(stays, dischargeDate)) {
    leftOut.push({ field: 'status', message: `The status was kept: they have come back since ${dischargeDate}.` });
    delete changes.status;
  }
  for (const remark of leftOut) review.leaveOut(remark);

  const allowed = await review.allowed(personRecord, person, changes);
  const leaves = (allowed.status ?? person.status) !== 'C' && dischargeDate !== allowed.dateOfDeath;
  const isDischarged = dischargeDate && leaves && (await saveDischarge(id, dischargeDate, resident, ledger, review));
  const saved = await update(person, allowed, ledger);
  return isAdmitted || isDischarged ? { ...saved, outcome: 'updated' } : saved;
}
