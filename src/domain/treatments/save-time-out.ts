import { stayRecord } from '../census/stay';
import type { CommandContext } from '../core/command';
import { check, invalid, Problem } from '../core/problem';
import type { Reader } from '../core/store';
import { isStillEnded } from '../edits/ended-by';
import { changedFields, mergeAt, mergeEdit } from '../edits/merge-edit';
import { undeleted } from '../people/about-person';
import { personRecord } from '../people/person';
import { readSettings } from '../settings/settings';
import { formatDate } from '../time/calendar';
import { withoutTimeOutEnd, withTimeOutEnd, withTypedEnd } from './course-end';
import { endedLike } from './end-with-stay';
import { saveTreatment } from './save-treatment';
import { treatmentRecord, type Treatment, type TreatmentFields } from './treatment';

type Order = Pick<TreatmentFields, 'medicationId' | 'dosage' | 'frequency' | 'route' | 'endDate'>;

/** What the caller says of the course that a time-out begins. */
interface Next {
  id?: string;
  order?: Partial<Order>;
  /** Its starting values are by path, such as `next.dosage`. */
  from?: Record<string, unknown>;
  mayDelete?: boolean;
}

export const beginsCourse = (decision: unknown): boolean => decision === 'narrow' || decision === 'changeRoute';

/** As it was prescribed, before a time-out cut it short. */
export function orderOf({ medicationId, dosage, frequency, route, endDate, cutShort }: TreatmentFields): Order {
  return { medicationId, dosage, frequency, route, endDate: cutShort ? cutShort.endDate : endDate };
}

export async function courseBegunBy({ id, personId }: TreatmentFields, store: Reader): Promise<Treatment | undefined> {
  return undeleted(await store.find(treatmentRecord, 'personId', personId)).find(({ follows }) => follows === id);
}

/** Why the course cannot have been changed into another on that day. `planned` is without its time-out's end. */
async function tooLate(planned: TreatmentFields, day: string, store: Reader): Promise<string | false> {
  const { dateOfDeath } = (await store.get(personRecord, planned.personId)) ?? {};
  const show = async (date: string): Promise<string> => formatDate(date, (await readSettings(store)).dateFormat);
  if (dateOfDeath && dateOfDeath < day)
    return `They died on ${await show(dateOfDeath)}. Give the day that it was changed`;
  if (planned.endDate === null || planned.endDate >= day) return false;
  const leaving = isStillEnded(planned) && (await store.get(stayRecord, planned.endedBy?.id ?? ''));
  return leaving
    ? `The course ended on ${await show(leaving.date)}, when they left. Give the day that it was changed`
    : 'The course had ended by then. Give the day that it was changed, or record a new treatment';
}

/** Gives back the end that an earlier decision took, and then cuts the course where this one says. */
async function endedByDecision(treatment: TreatmentFields, store: Reader): Promise<TreatmentFields> {
  const [planned, { decision, reviewed }] = [withoutTimeOutEnd(treatment), treatment];
  check({ reviewed: beginsCourse(decision) && reviewed && (await tooLate(planned, reviewed, store)) });
  return withTimeOutEnd(planned);
}

function unmadeChange(course: TreatmentFields, ended: TreatmentFields): Record<string, string | false> {
  const drugOf = ({ medicationId, customMedication }: TreatmentFields): unknown => medicationId ?? customMedication;
  return ended.decision === 'narrow'
    ? { 'next.medicationId': (!drugOf(course) || drugOf(course) === drugOf(ended)) && 'Choose the narrower medication' }
    : { 'next.route': (!course.route || course.route === ended.route) && 'Choose the new route' };
}

/**
 * A queued correction with no starting values for `next` comes from the form of release 0.1.0, which began from the
 * ended course's order. A field that still has that value is taken as untouched, although it may have been meant. If
 * the drug or route that the decision is about differs, the whole order is taken as typed.
 */
function typedPart({ order, from }: Next, before: TreatmentFields, queued: boolean): Partial<Order> | undefined {
  if (!order || !queued || !from?.decision || 'next.route' in from) return order;
  const typed = changedFields(orderOf(before), mergeEdit(orderOf(before), order));
  if (typed.includes(before.decision === 'narrow' ? 'medicationId' : 'route')) return order;
  return typed.length > 0 ? Object.fromEntries(typed.map((field) => [field, Reflect.get(order, field)])) : undefined;
}

function corrected(begun: Treatment, order: Partial<Order>, from: Next['from']): TreatmentFields {
  const current = { ...orderOf(begun), endDate: begun.endDate };
  // Someone who saw a time-out that began no course did not mean to overwrite this one.
  const sawNone = from?.decision !== undefined && !beginsCourse(from.decision);
  const unseen = sawNone ? Object.keys(order).map((field) => [`next.${field}`, null]) : [];
  const merged = mergeAt<unknown>(
    'next',
    current,
    order,
    { ...Object.fromEntries(unseen), ...from },
    { of: begun, related: [['medicationId', 'dosage', 'frequency', 'route']] },
  ) as Order;
  return withTypedEnd({ ...begun, ...merged }, begun);
}

/** A refusal goes to the order's own field or, where the caller has none for it, to the date. */
async function saveBegun(
  course: TreatmentFields,
  before: TreatmentFields | undefined,
  hasOrder: boolean,
  context: CommandContext,
): Promise<void> {
  try {
    await saveTreatment(course, before, context);
  } catch (error) {
    if (!(error instanceof Problem) || !error.details.errors) throw error;
    const errors = Object.entries(error.details.errors).map(([field, message]) =>
      hasOrder && field in orderOf(course)
        ? [`next.${field}`, message]
        : ['reviewed', `In the course that this time-out begins: ${message}`],
    );
    throw invalid(Object.fromEntries(errors));
  }
}

/** Saves a time-out that is new, corrected or withdrawn, with the end of its course and the course that it begins. */
export async function saveTimeOut(
  reviewed: TreatmentFields,
  before: TreatmentFields,
  context: CommandContext,
  next: Next = {},
): Promise<void> {
  const { store, queued } = context;
  const [isNew, isMoved] = [reviewed.decision !== before.decision, reviewed.reviewed !== before.reviewed];
  const ended = isNew || isMoved ? await endedByDecision(reviewed, store) : reviewed;
  const begun = await courseBegunBy(before, store);
  await saveTreatment(ended, before, context);

  if (!beginsCourse(ended.decision) || !ended.reviewed) {
    if (!begun || !isNew) return;
    // It may have been given, so it is never dropped unasked.
    check({
      [ended.decision ? 'decision' : 'reviewed']:
        (!next.mayDelete && 'This time-out began another course. Delete that one first') ||
        (begun.decision && 'The course that this time-out began has a time-out of its own. Delete that course first'),
    });
    return store.update(treatmentRecord, { ...begun, active: false });
  }

  const order = isNew ? (next.order ?? {}) : typedPart(next, before, queued);
  if (begun) {
    // A new decision starts again from the ended course's order. A start that has been typed since stands.
    const wanted = isNew ? mergeEdit({ ...orderOf(ended), endDate: begun.endDate }, order ?? {}) : order;
    const startDate = begun.startDate === before.reviewed ? ended.reviewed : begun.startDate;
    const course = { ...corrected(begun, wanted ?? {}, next.from), startDate };
    if (order) check(unmadeChange(course, ended));
    if (changedFields(begun, course).length > 0) await saveBegun(course, begun, Boolean(order), context);
  } else if (order && next.id) {
    const unreviewed = { decision: null, decisionNote: null, reviewed: null, reviewedBy: null };
    const uncut = { cutShort: null, endedBy: null };
    const fresh = { id: next.id, follows: ended.id, startDate: ended.reviewed, daysOfTherapy: null, notes: null };
    const course = mergeEdit<TreatmentFields>(
      { ...ended, ...orderOf(ended), ...unreviewed, ...uncut, ...fresh },
      order,
    );
    check(unmadeChange(course, ended));
    await saveBegun(await endedLike(ended, course, context), undefined, true, context);
  }
}
