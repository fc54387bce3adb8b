import { readStays, stayRecord } from '../../census/stay';
import { correctStay, deleteStay, recordStay } from '../../census/stay-commands';
import { invalid, renameErrors } from '../../core/problem';
import type { Person } from '../../people/person';
import type { Review } from '../corrections/review';
import type { Ledger } from '../kind';
import type { Resident } from './read-resident';

const asInFile = renameErrors((field) => (field === 'date' ? 'admissionDate' : field));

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
    await ledger.perform(recordStay, stay).catch(asInFile);
    // Someone whom a line list added has only an undated discharge, which the roster now shows to be untrue.
    if (status === 'C' && admissions.length === 0 && last?.dateAssumed && last.date > date) {
      if (!(await ledger.history.handiwork(stayRecord, last.id))) await ledger.perform(deleteStay, { id: last.id });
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
  // A date that nobody gave is nobody's work.
  if (
    !admission.dateAssumed &&
    !(await review.allowed(stayRecord, admission, { date }, { date: 'admissionDate' })).date
  )
    return false;
  await ledger.perform(correctStay, { id: admission.id, date }).catch(asInFile);
  return true;
}
