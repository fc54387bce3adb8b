import { z } from 'zod';
import { childrenOf } from '../case-record/case';
import { Whereabouts } from '../census/whereabouts';
import { recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { compareText, found } from '../core/store';
import { labRecord } from '../labs/lab';
import { readGroups, undeleted } from '../people/about-person';
import { caseRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { addDays } from '../time/calendar';
import { isOwed, timeOutOf, treatmentRecord, type Treatment } from './treatment';
import { treatmentRowMaker, treatmentRowSchema, type TreatmentRow } from './treatment-row';

export async function treatmentRows(
  treatments: readonly Treatment[],
  context: QueryContext,
  facilityIds?: readonly number[],
): Promise<TreatmentRow[]> {
  const { store } = context;
  const whereabouts = await Whereabouts.read(store, treatments);
  const toRow = await treatmentRowMaker(context, await readPlaces(store), whereabouts, facilityIds);
  const labsOf = await childrenOf(store, labRecord, [...new Set(treatments.flatMap(({ caseId }) => caseId ?? []))]);
  return treatments.map((treatment) => toRow(treatment, treatment.caseId ? labsOf(treatment.caseId) : []));
}

/** An imported history holds years of courses that nobody here could have reviewed. The margin covers any time zone. */
function cameAsHistory({ brief, endDate, created }: Treatment): boolean {
  return brief && endDate !== null && endDate < addDays(created.slice(0, 10), -1);
}

/** The courses of these people whose time-out is due or overdue, however long ago they began. */
export async function owedTimeOuts(personIds: readonly string[], context: QueryContext): Promise<TreatmentRow[]> {
  const coursesOf = await readGroups(context.store, treatmentRecord, 'personId', personIds);
  const tomorrow = addDays(context.now.slice(0, 10), 1);
  // Rows are dear, so only those that could be owed in some time zone get one.
  const undecided = personIds
    .flatMap((id) => coursesOf(id))
    .filter((course) => isOwed(timeOutOf(course, true, tomorrow)) && !cameAsHistory(course));
  return (await treatmentRows(undecided, context)).filter(({ timeOut }) => isOwed(timeOut));
}

export async function readTreatmentRow({ id }: { id: string }, context: QueryContext): Promise<TreatmentRow> {
  return found((await treatmentRows([found(await context.store.get(treatmentRecord, id))], context))[0]);
}

export const listTreatments = defineQuery({
  name: 'treatments.list',
  summary: 'Treatments, latest start first',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/treatment/prescriptions' },
  input: z.object({
    personId: recordId.optional(),
    caseId: recordId.optional(),
    follows: recordId.optional().describe("Only what this course's time-out began"),
    ...pagingInput(5),
  }),
  output: pageSchema(treatmentRowSchema),
  shows: ({ content }) => content.map((treatment) => treatment.personId),
  async run({ personId, caseId, follows, ...paging }, context) {
    const treatments = undeleted(
      await context.store.find(treatmentRecord, caseId ? 'caseId' : 'personId', caseId ?? personId ?? {}),
    )
      .filter((treatment) => treatment.personId === (personId ?? treatment.personId))
      .filter((treatment) => !follows || treatment.follows === follows)
      .toSorted((a, b) => compareText(b.startDate, a.startDate) || compareText(b.id, a.id));
    const page = pageOf(treatments, paging, (treatment) => treatment);
    return { ...page, content: await treatmentRows(page.content, context) };
  },
});
