import type { TreatmentFields } from './treatment';

/**
 * A course's end has layers: as prescribed, then as a death or discharge left it, then as its time-out did. Keeping
 * that order lets either be entered first, corrected or taken back.
 */

export function withoutTimeOutEnd(course: TreatmentFields): TreatmentFields {
  return { ...course, ...course.cutShort, cutShort: null };
}

export function withTimeOutEnd(course: TreatmentFields): TreatmentFields {
  const { decision, reviewed, endDate, daysOfTherapy } = course;
  if (!decision || decision === 'continue' || !reviewed) return course;
  const cut = (endDate ?? reviewed) >= reviewed && { endDate: reviewed, daysOfTherapy: null };
  return { ...course, ...cut, cutShort: { endDate, daysOfTherapy } };
}

/** Changes the end that lies under the time-out's. Without `cutShort`, an end has been typed over that, and stands. */
export function underTimeOut(
  course: TreatmentFields,
  change: (course: TreatmentFields) => TreatmentFields,
): TreatmentFields {
  return course.cutShort ? withTimeOutEnd(change(withoutTimeOutEnd(course))) : change(course);
}

/** An end that a person has typed is no longer a time-out's, or a discharge's, to give back. */
export function withTypedEnd(edited: TreatmentFields, before: TreatmentFields): TreatmentFields {
  const isTyped = edited.endDate !== before.endDate || edited.daysOfTherapy !== before.daysOfTherapy;
  return isTyped ? { ...edited, cutShort: null, endedBy: null } : edited;
}
