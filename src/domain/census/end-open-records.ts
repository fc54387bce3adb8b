import { z } from 'zod';
import { caseRecord, keptCaseId, type CaseFields } from '../case-record/case';
import { endPrecautions, moveEndOfPrecautions, precautionsToEnd } from '../cases/end-precautions';
import { flagOpenDuplicates } from '../cases/open-duplicate';
import type { CommandContext } from '../core/command';
import { recordId } from '../core/fields';
import { check } from '../core/problem';
import { requireRight } from '../core/rights';
import { byId, type Reader } from '../core/store';
import { beforeEnding, endedWith, isStillEnded } from '../edits/ended-by';
import { keepLinksUp } from '../outbreaks/link';
import { undeleted } from '../people/about-person';
import { daysBetween, earlier, later } from '../time/calendar';
import { underTimeOut, withoutTimeOutEnd } from '../treatments/course-end';
import { treatmentRights } from '../treatments/rights';
import { treatmentRecord, type TreatmentFields } from '../treatments/treatment';
import { isEnding, stayRecord, type StayFields } from './stay';

const ids = z.array(recordId).max(100).default([]);

/** What a death, discharge or transfer out takes with it. */
export const recordsToEnd = z.object({
  endCaseIds: ids.describe('Open cases that end on that date, as Deceased or Discharged'),
  endTreatmentIds: ids.describe('Courses that end on that date'),
  endPrecautionIds: precautionsToEnd,
});

type Ending = Pick<StayFields, 'id' | 'personId' | 'kind' | 'date'>;

function endedCase(infection: CaseFields, { id, kind, date }: Ending): CaseFields {
  return endedWith(infection, id, {
    outcome: kind === 'death' ? 'Deceased' : 'Discharged',
    outcomeSubType: null,
    resolutionDate: later(date, infection.onsetDate),
    openSince: null,
  });
}

/** One that had not begun was never given. */
function endedCourse(course: TreatmentFields, { id, date }: Ending): TreatmentFields {
  const { startDate, endDate, daysOfTherapy } = course;
  if (startDate > date) return endedWith(course, id, { active: false });
  return endedWith(course, id, {
    active: true,
    endDate: earlier(endDate ?? date, date),
    daysOfTherapy: daysOfTherapy && Math.min(daysOfTherapy, daysBetween(startDate, date) + 1),
  });
}

/**
 * A course that a time-out begins, where a death or discharge has ended the one before. If it keeps that end, it
 * follows a correction too. A tablet may have given it a later end without knowing.
 */
export async function endedLike(
  former: TreatmentFields,
  course: TreatmentFields,
  { store, queued }: CommandContext,
): Promise<TreatmentFields> {
  const planned = withoutTimeOutEnd(former);
  const ending = isStillEnded(planned) && (await store.get(stayRecord, planned.endedBy?.id ?? ''));
  if (!ending) return course;
  if (course.endDate !== planned.endDate) return queued ? endedCourse(course, ending) : course;
  const [prescribed = planned] = beforeEnding([planned], ending.id);
  return endedCourse({ ...course, endDate: prescribed.endDate }, ending);
}

/** The tablet that ends a course may not have known that a time-out had already changed it into another. */
async function withSuccessors(
  ticked: readonly string[],
  { personId, date }: Ending,
  store: Reader,
): Promise<Set<string>> {
  const [courses, ending] = [byId(undeleted(await store.find(treatmentRecord, 'personId', personId))), new Set(ticked)];
  // The set grows as it is read, so a second change is found too.
  for (const id of ending) {
    if ((courses.get(id)?.endDate ?? '9') > date) continue;
    for (const next of courses.values()) if (next.follows === id) ending.add(next.id);
  }
  return ending;
}

/** Nobody is asked about a course that its time-out ended, but a correction may give back its prescribed end. */
async function endUnderTimeOuts(ending: Ending, { store }: CommandContext): Promise<void> {
  for (const course of undeleted(await store.find(treatmentRecord, 'personId', ending.personId))) {
    const runsOn = ({ endDate }: TreatmentFields): boolean => (endDate ?? '9') > ending.date;
    if (runsOn(course) || !runsOn(withoutTimeOutEnd(course))) continue;
    const ended = underTimeOut(course, (planned) => endedCourse(planned, ending));
    await store.keepUp(treatmentRecord, ended);
  }
}

async function saveCase(infection: CaseFields, { store }: CommandContext): Promise<void> {
  await store.keepUp(caseRecord, infection);
  await keepLinksUp(infection, store);
}

/** What a colleague has ended or deleted meanwhile is left as it is. */
export async function endOpenRecords(
  ending: Ending,
  { endCaseIds, endTreatmentIds, endPrecautionIds }: z.output<typeof recordsToEnd>,
  context: CommandContext,
): Promise<void> {
  const { store, user, queued } = context;
  const { id, personId, kind, date } = ending;
  const onlyLeaving = !isEnding(kind) && 'Only a death, a discharge or a transfer out ends these';
  check({
    endCaseIds: endCaseIds.length > 0 && onlyLeaving,
    endTreatmentIds: endTreatmentIds.length > 0 && onlyLeaving,
  });
  if (endTreatmentIds.length > 0 || (endPrecautionIds.length > 0 && !isEnding(kind)))
    requireRight(user, treatmentRights.modify);

  for (const caseId of endCaseIds) {
    const infection = await store.require(caseRecord, await keptCaseId(store, caseId));
    check({ endCaseIds: infection.personId !== personId && 'Choose cases of this person' });
    if (infection.openSince) await saveCase(endedCase(infection, ending), context);
  }
  for (const courseId of queued ? await withSuccessors(endTreatmentIds, ending, store) : new Set(endTreatmentIds)) {
    const course = await store.require(treatmentRecord, courseId);
    check({ endTreatmentIds: course.personId !== personId && 'Choose treatments of this person' });
    const ended = underTimeOut(course, (planned) => endedCourse(planned, ending));
    if (course.active && course.endedBy?.id !== id) await store.update(treatmentRecord, ended);
  }
  if (isEnding(kind)) await endUnderTimeOuts(ending, context);
  await endPrecautions(endPrecautionIds, { personId }, context, { id, date });
}

/** After a death or discharge has been corrected or, with nothing in its place, deleted. */
export async function followEnding(
  { id, personId }: Ending,
  corrected: Ending | undefined,
  context: CommandContext,
): Promise<void> {
  const { store } = context;
  const cases = beforeEnding(await store.find(caseRecord, 'personId', personId), id);
  for (const infection of cases) {
    // A deleted case follows too, since it may be restored.
    const open = { ...infection, openSince: infection.active ? infection.onsetDate : null };
    await saveCase(corrected ? endedCase(open, corrected) : open, context);
  }
  if (cases.length > 0 && !corrected) await flagOpenDuplicates(personId, store);
  for (const course of await store.find(treatmentRecord, 'personId', personId)) {
    const [open] = beforeEnding([withoutTimeOutEnd(course)], id);
    if (!open) continue;
    const followed = underTimeOut(course, () => (corrected ? endedCourse(open, corrected) : open));
    await store.keepUp(treatmentRecord, followed);
  }
  await moveEndOfPrecautions(personId, id, corrected?.date, context);
}
