import { invalid, renameErrors } from '../core/problem';
import type { Write } from '../core/staged-store';
import type { Ledger } from '../imports/corrections/ledger';
import type { Difference, Review } from '../imports/corrections/review';
import type { Person } from '../people/person';
import type { ResidentValues } from '../people-in-files/columns';
import type { Resident } from '../people-in-files/read-resident';
import { isEnding, readStays, stayRecord, type Stay, type StayKind } from './stay';
import { correctStay, deleteStay, recordStay } from './stay-commands';

export interface StayDates {
  admissionDate: string | undefined;
  dischargeDate: string | undefined;
}

/** A roster keeps the date of an earlier discharge for someone who has come back, and that one is not saved. */
export function stayDatesIn({ admissionDate, dischargeDate }: ResidentValues, { status = 'C' }: Resident): StayDates {
  const hasLeft = status !== 'C' && (dischargeDate ?? '') >= (admissionDate ?? '');
  return { admissionDate, dischargeDate: hasLeft ? dischargeDate : undefined };
}

const asInFile = (name: keyof StayDates): ((error: unknown) => never) =>
  renameErrors((field) => (field === 'date' ? name : field));

async function redate(
  stay: Stay,
  date: string,
  name: keyof StayDates,
  ledger: Ledger,
  review: Review,
): Promise<boolean> {
  // A date that nobody gave is nobody's work.
  if (!stay.dateAssumed && !(await review.allowed(stayRecord, stay, { date }, { date: name })).date) return false;
  await ledger.perform(correctStay, { id: stay.id, date }).catch(asInFile(name));
  return true;
}

/** Makes one of the resident's stays begin on the row's admission date. Resolves to whether that changed anything. */
export async function saveAdmission(
  person: Person,
  date: string,
  { status, unitId, bedId }: Resident,
  ledger: Ledger,
  review: Review,
): Promise<boolean> {
  const stays = await readStays(ledger.store, person.id);
  const admissions = stays.filter(({ kind }) => kind === 'admit');
  if (admissions.some((stay) => stay.date === date)) return false;

  const last = stays.at(-1);
  const hasLeft = last?.presence === 'gone';
  if (admissions.length === 0 || (hasLeft && last.date <= date)) {
    const stay = { id: person.id, kind: 'admit', date, unitId: unitId ?? person.unitId, bedId } as const;
    await ledger.perform(recordStay, stay).catch(asInFile('admissionDate'));
    // Someone whom a line list added has only an undated discharge, which the roster now shows to be untrue.
    if (status === 'C' && admissions.length === 0 && last?.dateAssumed && last.date > date) {
      if (!(await ledger.history.handiwork(stayRecord, last))) await ledger.perform(deleteStay, { id: last.id });
    }
    return true;
  }

  // Of several, it is the last that the date does not put before the stay that it follows.
  const admission = admissions.findLast(({ position }) => (stays[position - 1]?.date ?? '') <= date) ?? admissions[0];
  if (!admission) return false;
  if (hasLeft && status === 'C' && last.dateAssumed && date > admission.date && !admission.dateAssumed) {
    const why = `It may be a readmission, but their discharge counts from ${last.date}. Correct that date first.`;
    throw invalid({ admissionDate: why });
  }
  return redate(admission, date, 'admissionDate', ledger, review);
}

const isDeparture = ({ kind }: Stay): boolean => kind === 'discharge' || kind === 'transferOut';

export const hasLeftOn = (stays: readonly Stay[], date: string): boolean =>
  stays.some((stay) => isEnding(stay.kind) && stay.date === date);

/** Ends the resident's last stay on the row's discharge date. Resolves to whether that changed anything. */
export async function saveDischarge(
  personId: string,
  date: string,
  { status }: Resident,
  ledger: Ledger,
  review: Review,
): Promise<boolean> {
  const stays = await readStays(ledger.store, personId);
  if (hasLeftOn(stays, date)) return false;
  const departure = stays.findLast(({ kind }) => kind !== 'death');
  if (departure && isDeparture(departure)) return redate(departure, date, 'dischargeDate', ledger, review);
  const kind = status === 'T' ? 'transferOut' : 'discharge';
  await ledger.perform(recordStay, { id: personId, kind, date }).catch(asInFile('dischargeDate'));
  return true;
}

const STAY_DATES: Partial<Record<StayKind, string>> = {
  admit: 'admissionDate',
  discharge: 'dischargeDate',
  transferOut: 'dischargeDate',
};

export function changedStayDate({ type, before, after }: Write): Difference[] {
  const [was, is] = [before as Stay | undefined, after as Stay];
  const field = type.kind === stayRecord.kind && !is.dateAssumed && is.date !== was?.date && STAY_DATES[is.kind];
  return field ? [{ field, before: was?.date, after: is.date }] : [];
}
