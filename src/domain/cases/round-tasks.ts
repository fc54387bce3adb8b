import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { textOf } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import { dateIn, daysBetween } from '../time/calendar';
import { taskSchema, type TaskSource } from '../views/todays-round';
import { findPrecautions, placedPrecautionSchema, type PlacedPrecaution } from './list-precautions';

/** Most precautions are advised for about this long. */
const REVIEW_AFTER_DAYS = 5;

const caseTask = taskSchema.extend({ kind: z.literal('case'), caseId: z.string() });
const precautionTask = taskSchema.extend({ kind: z.literal('precaution'), precaution: placedPrecautionSchema });

export type CaseTask = z.infer<typeof caseTask>;
export type PrecautionTask = z.infer<typeof precautionTask>;

export const openCases: TaskSource<typeof caseTask> = {
  schema: caseTask,
  async find({ store, reference, present, dayOf }) {
    const open = undeleted(await store.find(caseRecord, 'openSince', {})).filter(({ personId }) =>
      present.has(personId),
    );
    const tasks = open.map(({ id, personId, ...infection }): CaseTask => ({
      kind: 'case',
      personId,
      caseId: id,
      title: `${textOf(reference.sites, infection.siteId)} case`,
      detail: [
        dayOf(personId, infection.onsetDate),
        infection.confirmed ? 'confirmed' : 'suspected',
        infection.primaryOrganism ?? infection.infectionType,
      ]
        .filter(Boolean)
        .join(', '),
    }));
    return { tasks };
  },
};

/** Saving a precaution, changed or not, is its review. */
function whyDue(
  precaution: PlacedPrecaution,
  caseIsOpen: boolean,
  resolvedAt: string | undefined,
  today: string,
  zone: string,
): string | undefined {
  const { updated, startDate, endDate, caseId } = precaution;
  if (!precaution.isolating) return undefined;
  if (caseId && !caseIsOpen && updated <= (resolvedAt ?? updated)) return 'Its case has ended';
  const days = daysBetween(dateIn(updated > startDate ? updated : startDate, zone), today);
  return endDate === null && days >= REVIEW_AFTER_DAYS ? `Not reviewed for ${days} days` : undefined;
}

export const precautionsToReview: TaskSource<typeof precautionTask> = {
  schema: precautionTask,
  async find(round) {
    const { store, reference, present, now } = round;
    const precautions = undeleted(await findPrecautions({ start: round.yesterday }, reference, round)).filter(
      ({ personId, state }) => present.has(personId) && state === 'active',
    );
    const tasks: PrecautionTask[] = [];
    for (const precaution of precautions) {
      const { personId, caseId, displayText } = precaution;
      const [infection, zone] = [caseId ? await store.get(caseRecord, caseId) : undefined, round.zoneOf(personId)];
      const detail = whyDue(precaution, Boolean(infection?.openSince), infection?.updated, dateIn(now, zone), zone);
      if (detail)
        tasks.push({ kind: 'precaution', personId, precaution, title: `Review ${displayText} precautions`, detail });
    }
    return { tasks, precautions };
  },
};
