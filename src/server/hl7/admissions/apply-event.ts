import { differences } from '../../../domain/imports/corrections/from-feeds';
import { createPerson } from '../../../domain/people/create-person';
import { personRecord, type Person } from '../../../domain/people/person';
import { fitsPatientId } from '../../../domain/people/person-rules';
import { updatePerson } from '../../../domain/people/update-person';
import { setAside, type Outcome } from '../message/feed-context';
import {
  findPatient,
  holdersOf,
  NeedsReview,
  numbersOf,
  requireConfirmed,
  UNKNOWN_PERSON,
  type Patient,
} from '../message/patient';
import type { Action } from './events';
import { findPlace } from './find-place';
import { changeId, NO_ID, type IdChange } from './id-event';
import { StayEvent, type Occasion } from './stay-event';
import { requireDateOf, type Visit } from './visit';

/** What a message says of one person. */
export interface Subject {
  patient: Patient;
  visit: Visit;
  change: IdChange;
}

const OUTPATIENT = 'It is about an outpatient or emergency visit.';
const STRANGER = 'It is about someone who has not been admitted.';
export const PLANNED = 'It is about something that is only planned.';

const changed = (did: boolean): Outcome => ({ outcome: did ? 'updated' : 'unchanged', notes: [] });

/** The step that each action takes with a resident. An update may bring word of a death. */
const steps = {
  admit: 'admit',
  register: 'admit',
  becomeInpatient: 'admit',
  move: 'move',
  discharge: 'discharge',
  becomeOutpatient: 'discharge',
  leave: 'leave',
  return: 'return',
  cancelAdmission: 'cancelAdmission',
  cancelMove: 'cancelMove',
  cancelDischarge: 'cancelDischarge',
  cancelLeave: 'cancelLeave',
  cancelReturn: 'cancelReturn',
  updateVisit: 'die',
  updatePerson: 'die',
} as const satisfies Partial<Record<Action, keyof StayEvent>>;

type StayAction = keyof typeof steps;

async function identify(patient: Patient, { ledger: { store }, review }: Occasion): Promise<Person | undefined> {
  return review.personId ? store.get(personRecord, review.personId) : findPatient(patient, 'admissions', store);
}

async function create({ patient, visit }: Subject, { context, ledger, review }: Occasion): Promise<Outcome> {
  const place = findPlace(visit, context, review);
  if (!place) throw new NeedsReview('The message names none of the facilities.', 'facility');
  const [id] = patient.ids;
  if (!id) throw new NeedsReview(NO_ID, 'person');
  requireDateOf('admit', visit, review);
  const { firstName = '', lastName = '', ...details } = patient.details;
  await ledger.perform(createPerson, {
    ...details,
    firstName,
    lastName,
    externalId: id,
    patientId: fitsPatientId(id, context.reference.settings) ? id : undefined,
    ...place,
    admissionDate: visit.admissionDate ?? visit.date,
  });
  return { outcome: 'created', notes: [] };
}

async function correct(person: Person, patient: Patient, { ledger, review }: Occasion): Promise<boolean> {
  const { gender, ...details } = patient.details;
  const changes = differences(person, {
    ...details,
    gender: gender === 'UNKNOWN' && person.gender ? undefined : gender,
  });
  // A reviewer's choice of person is no reason to rename them.
  if (review.personId || Object.keys(changes).length === 0) return false;
  await ledger.perform(updatePerson, { ...changes, id: person.id });
  return true;
}

/** A resident's visit to a clinic neither begins nor ends their stay, unless they die there. */
async function applyOutpatient(action: StayAction, { patient, visit }: Subject, occasion: Occasion): Promise<Outcome> {
  const ends = action === 'discharge' || action === 'cancelAdmission';
  const matters = ends || action === 'cancelDischarge' || visit.dateOfDeath;
  const person = matters ? await identify(patient, occasion) : undefined;
  if (!person) return setAside(OUTPATIENT);
  const event = await StayEvent.of(person.id, visit, occasion);
  if (visit.dateOfDeath && action !== 'cancelDischarge') return changed(await event.die());
  const doubt = ends
    ? event.isPresentStay() && 'Their stay here began on the same day, and applying ends it.'
    : person.dateOfDeath && 'They are recorded as dead, and applying takes that back.';
  if (!doubt) return setAside(OUTPATIENT);
  requireConfirmed(occasion.review, `${OUTPATIENT} ${doubt}`);
  return changed(await event[steps[action]]());
}

async function applyToStays(action: StayAction, subject: Subject, occasion: Occasion): Promise<Outcome> {
  const { patient, visit } = subject;
  const { patientClass, bed } = visit;
  const step = steps[action];
  // "R" is a recurring outpatient in the standard, and a resident in some homes' systems.
  const isOutpatient = patientClass === 'outpatient' || (action === 'register' && patientClass === 'recurring' && !bed);
  const changesClass = action === 'becomeInpatient' || action === 'becomeOutpatient';
  if (isOutpatient && step !== 'die' && !changesClass) return applyOutpatient(action, subject, occasion);
  if (action === 'register' && patientClass === 'preadmitted') return setAside(PLANNED);

  const person = await identify(patient, occasion);
  if (action === 'register' && patientClass !== 'inpatient' && !bed && person?.status !== 'C')
    requireConfirmed(
      occasion.review,
      'It registers someone, with no bed and not as an inpatient. Applying admits them.',
    );
  if (!person) {
    if (step === 'admit') return create(subject, occasion);
    const isElsewhere = isOutpatient || patientClass === 'preadmitted';
    if (action === 'updateVisit' ? isElsewhere : action === 'updatePerson' && patientClass !== 'inpatient')
      return setAside(STRANGER);
    throw new NeedsReview(UNKNOWN_PERSON, 'person');
  }
  const corrected = await correct(person, patient, occasion);
  return changed((await (await StayEvent.of(person.id, visit, occasion))[step]()) || corrected);
}

async function swap(subjects: Subject[], occasion: Occasion): Promise<Outcome[]> {
  if (subjects.every(({ visit }) => visit.patientClass === 'outpatient'))
    return subjects.map(() => setAside(OUTPATIENT));
  const events = [];
  for (const { patient, visit } of subjects) {
    const person = await findPatient(patient, 'admissions', occasion.ledger.store);
    if (!person) throw new NeedsReview('Nobody here has the ID of one of the two who swap beds.');
    events.push(await StayEvent.of(person.id, visit, occasion));
  }
  const [one, other, third] = events;
  if (!one || !other || third) throw new NeedsReview('A swap of beds must name two people.');
  return (await one.swapWith(other)).map(changed);
}

/** Events that only a person can carry out. They matter if they touch someone who is here, or link two who are. */
async function refer(action: Action | undefined, subjects: Subject[], { ledger }: Occasion): Promise<Outcome[]> {
  if (!action) throw new NeedsReview('Wardlight does not know this event. Make any change by hand, then dismiss it.');
  const known = new Set<string>();
  for (const { patient, change } of subjects)
    for (const numbers of [patient, numbersOf(change.former)])
      for (const { id } of await holdersOf(numbers, 'admissions', ledger.store)) known.add(id);
  if (action === 'link' && known.size > 1)
    throw new NeedsReview('It says that two records here are of one person. Merge them if so, then dismiss it.');
  if (action === 'link' || known.size === 0)
    return subjects.map(() =>
      setAside(known.size > 0 ? 'It links a resident to a record that is not here.' : STRANGER),
    );
  throw new NeedsReview('It deletes or reassigns a visit or a person. Correct their stays by hand, then dismiss it.');
}

/** Resolves to an outcome for each subject. */
export async function applyEvent(
  action: Exclude<Action, 'plan' | 'other'> | undefined,
  subjects: Subject[],
  occasion: Occasion,
): Promise<Outcome[]> {
  if (action === 'swap') return swap(subjects, occasion);
  if (!action || action === 'link' || action === 'rearrange') return refer(action, subjects, occasion);
  const outcomes = [];
  for (const subject of subjects) {
    const { patient, change } = subject;
    if (action === 'merge' || action === 'changeId') {
      const ids = [...new Set([...numbersOf(change.present).ids, ...patient.ids])];
      const kept = await identify({ ...patient, ids }, occasion);
      outcomes.push(changed(await changeId(action, { patient, change, kept }, occasion)));
    } else outcomes.push(await applyToStays(action, subject, occasion));
  }
  return outcomes;
}
