import { z } from 'zod';
import { groupBy } from '../core/group-by';
import { can } from '../core/rights';
import { labRecord, storedLabSchema, type Lab } from '../labs/lab';
import { isFind } from '../labs/news';
import { labRights } from '../labs/rights';
import type { Lists } from '../lists/list';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { addDays, dateIn, formatDate } from '../time/calendar';
import { drugOf } from '../treatments/drugs';
import { treatmentRows } from '../treatments/list-treatments';
import { resists } from '../treatments/resisted-drugs';
import { lastDayOf, treatmentRecord, type Treatment } from '../treatments/treatment';
import { treatmentRowSchema } from '../treatments/treatment-row';
import { inboxItemSchema, type InboxSource } from '../views/inbox';
import { acknowledgementRecord } from './acknowledgement';
import { resistedFinding } from './describe-result';
import { isScreen } from './fitting-case';

const LISTS = ['medications', 'organisms', 'labResults', 'labProcedures', 'labSources'] as const;
type DrugLists = Lists<(typeof LISTS)[number]>;

/** A culture from longer before a course was not taken for it. */
const DAYS_BEFORE_START = 7;
/** Longer than a course that a culture is still the reason for. */
const DAYS_READ = 90;

function isTreatedBy(lab: Lab, course: Treatment, lists: DrugLists): boolean {
  if (lab.caseId && course.caseId) return lab.caseId === course.caseId;
  return !isScreen(lab, lists) && lab.collectionDate >= addDays(course.startDate, -DAYS_BEFORE_START);
}

/** A time-out that stops or changes a course leaves today as its last day. */
function goesOn(course: Treatment, today: string): boolean {
  const last = lastDayOf(course) ?? '9';
  return last > today || (last === today && !course.cutShort);
}

const resistantItem = inboxItemSchema.extend({
  kind: z.literal('resistant'),
  lab: storedLabSchema,
  treatment: treatmentRowSchema,
});

export type ResistantItem = z.infer<typeof resistantItem>;

export const resistedTreatments: InboxSource<typeof resistantItem> = {
  schema: resistantItem,
  async find(scope) {
    const { store, user, everyone, reference, now } = scope;
    if (!can(user, labRights.read)) return [];
    const yesterday = addDays(dateIn(now, 'UTC'), -1);
    const running = undeleted(await store.find(treatmentRecord, 'endDate', { from: yesterday })).flatMap((course) => {
      const person = everyone.get(course.personId);
      const isGiven =
        person?.status === 'C' && goesOn(course, dateIn(now, reference.places.timeZone(person.facilityId)));
      return isGiven ? { course, facilityId: person.facilityId } : [];
    });
    if (running.length === 0) return [];
    const lists = await readLists(store, ...LISTS);
    const recent = undeleted(await store.find(labRecord, 'date', { from: addDays(yesterday, -DAYS_READ) }));
    // History that never entered the inbox raises nothing.
    const findsOf = groupBy(
      recent.filter((lab) => (lab.unreadSince ?? lab.acknowledged) && isFind(lab, lists)),
      ({ personId }) => personId,
    );

    const items: ResistantItem[] = [];
    for (const { course, facilityId } of running) {
      const drug = drugOf(course, lists.medications);
      for (const lab of findsOf.get(course.personId) ?? []) {
        if (!drug || !isTreatedBy(lab, course, lists) || !resists(lab, drug.id, lists)) continue;
        const answers = undeleted(await store.find(acknowledgementRecord, 'resultId', lab.id));
        if (answers.some(({ resisted }) => resisted?.treatmentId === course.id && resisted.medicationId === drug.id))
          continue;
        const [treatment] = await treatmentRows([course], scope);
        if (!treatment) continue;
        const day = (date: string): string => formatDate(date, reference.settings.dateFormat);
        items.push({
          key: `resistant ${course.id} ${drug.id} ${lab.id}`,
          kind: 'resistant',
          facilityId,
          personId: course.personId,
          title: resistedFinding(lab, drug.displayText),
          detail: `Treated since ${day(course.startDate)}. ${lab.source ?? 'Specimen'}, collected ${day(lab.collectionDate)}`,
          urgent: true,
          since: [course.created, lab.unreadSince ?? lab.created].toSorted()[1] ?? now,
          lab,
          treatment,
        });
      }
    }
    return items;
  },
};
