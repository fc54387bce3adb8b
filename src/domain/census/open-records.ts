import { z } from 'zod';
import { caseRecord, isOpen } from '../case-record/case';
import { caseRights } from '../case-record/rights';
import { findPrecautions } from '../cases/list-precautions';
import { precautionRecord } from '../cases/precaution';
import { calendarDate, recordId } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { found } from '../core/store';
import { beforeEnding } from '../edits/ended-by';
import { labRecord } from '../labs/lab';
import { textOf } from '../lists/pick-lists';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { readReference } from '../reference/reference';
import { dateIn, formatDate } from '../time/calendar';
import { withoutTimeOutEnd } from '../treatments/course-end';
import { treatmentRows } from '../treatments/list-treatments';
import { lastDayOf, treatmentRecord } from '../treatments/treatment';
import { stayRecord } from './stay';

const items = z.array(
  z.object({
    id: recordId,
    title: z.string(),
    detail: z.string(),
    begun: z.boolean().describe('False if it was to begin after that date, so that ending it calls it off'),
  }),
);

const openRecordsSchema = z.object({ cases: items, treatments: items, precautions: items, pendingLabs: items });

export type OpenRecords = z.infer<typeof openRecordsSchema>;

async function openOn(personId: string, date: string, context: QueryContext): Promise<OpenRecords> {
  const { store } = context;
  const [reference, { labResults }] = [await readReference(store), await readLists(store, 'labResults')];
  const show = (day: string): string => formatDate(day, reference.settings.dateFormat);
  const dated = (first: string, last: string | null): { detail: string; begun: boolean } => ({
    detail: last ? `${show(first)} to ${show(last)}` : `From ${show(first)}`,
    begun: first <= date,
  });
  const courses = undeleted(await store.find(treatmentRecord, 'personId', personId)).filter(
    (course) => (lastDayOf(course) ?? '9') > date,
  );
  return {
    cases: (await store.find(caseRecord, 'personId', personId)).filter(isOpen).map(({ id, siteId, onsetDate }) => ({
      id,
      title: textOf(reference.sites, siteId),
      ...dated(onsetDate, null),
    })),
    treatments: (await treatmentRows(courses, context)).map(({ id, medication, startDate, endDate }) => ({
      id,
      title: medication,
      ...dated(startDate, endDate),
    })),
    precautions: (await findPrecautions({ personId }, reference, context))
      .filter(
        ({ state, startDate, endDate, lastDay }) =>
          state !== 'ended' || (endDate !== startDate && (lastDay ?? '') > date),
      )
      .map(({ id, displayText, firstDay, lastDay }) => ({ id, title: displayText, ...dated(firstDay, lastDay) })),
    pendingLabs: undeleted(await store.find(labRecord, 'personId', personId))
      .filter(({ result }) => labResults.is(result, 'pending'))
      .map(({ id, source, collectionDate }) => ({ id, title: source ?? 'Specimen', ...dated(collectionDate, null) })),
  };
}

/** What a death or discharge has dealt with: it ended them, so they follow its date, or it left them open. */
async function settledBy(stayId: string, context: QueryContext): Promise<Set<string>> {
  const { store } = context;
  const { personId, date } = found(await store.get(stayRecord, stayId));
  const settled = [
    ...beforeEnding((await store.find(treatmentRecord, 'personId', personId)).map(withoutTimeOutEnd), stayId),
    ...beforeEnding(await store.find(precautionRecord, 'personId', personId), stayId),
    ...Object.values(await openOn(personId, date, context)).flat(),
  ];
  return new Set(settled.map(({ id }) => id));
}

export const openRecords = defineQuery({
  name: 'census.openRecords',
  summary: 'What a death or discharge on this date would leave open',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/clients/:id/open-records' },
  input: z.object({
    id: recordId,
    date: calendarDate.optional().describe('By default, today'),
    stayId: recordId.optional().describe('One that is being corrected to this date: only what that adds is listed'),
  }),
  output: openRecordsSchema,
  async run({ id, date, stayId }, context) {
    const open = await openOn(id, date ?? dateIn(context.now, context.timeZone), context);
    if (!stayId) return open;
    const settled = await settledBy(stayId, context);
    const added = (listed: OpenRecords['cases']): OpenRecords['cases'] =>
      listed.filter((each) => !settled.has(each.id));
    return { cases: [], treatments: added(open.treatments), precautions: added(open.precautions), pendingLabs: [] };
  },
});
