import { z } from 'zod';
import { listId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { anyOf } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { compareText } from '../core/store';
import type { Code } from '../lists/define-list';
import { readLists } from '../lists/storage';
import { undeleted } from '../people/about-person';
import { readReference } from '../reference/reference';
import { fold, isAmong } from '../text/matching';
import { labRecord, wasPerformed, type Lab, type LabResults } from './lab';
import { findLabs, labFilter } from './lab-filter';
import { labRow, labRowSchema } from './lab-row';
import { labRights } from './rights';

export const listLabs = defineQuery({
  name: 'labs.list',
  summary: 'Lab results',
  right: labRights.read,
  route: { method: 'GET', path: '/api/labs' },
  input: labFilter.extend({
    page: pagingInput(10).page,
    size: pagingInput(10).size.unwrap().optional().describe('By default 10, or all for one person or case'),
  }),
  output: pageSchema(labRowSchema),
  shows: ({ content }) => content.map((lab) => lab.personId),
  async run({ page, size, ...filter }, context) {
    const reference = await readReference(context.store);
    const [places, labs] = [reference.places, await findLabs(filter, reference, context)];
    const asked = { page, size: size ?? (filter.personId || filter.caseId ? Math.max(labs.length, 1) : 10) };
    return pageOf(labs, asked, ({ lab, person }) => labRow(lab, person, places));
  },
});

const countLabels = {
  positive: 'Positive',
  negative: 'Negative',
  assumednegative: 'Assumed Negative',
  indeterminate: 'Indeterminate',
  other: 'Other Result',
  pending: 'Pending',
  refused: 'Refused',
  notPerformed: 'Not Performed',
  performed: 'Performed',
  tested: 'People Tested',
} as const;

export type LabCounts = Record<keyof typeof countLabels, number>;
const countsSchema = z.record(z.enum(Object.keys(countLabels) as [keyof LabCounts]), z.int());

export const SUMMARY_NOTE =
  'Each organism is a result of its own. Preliminary results count with the final ones of their kind. People Tested counts each person once.';

function countsOf(labs: readonly Lab[], results: LabResults): LabCounts {
  const count = (...codes: Code<'labResults'>[]): number =>
    labs.filter((lab) => results.is(lab.result, ...codes)).length;
  const performed = labs.filter((lab) => wasPerformed(lab.result, results));
  return {
    positive: count('positive', 'preliminary-positive'),
    negative: count('negative', 'preliminary-negative'),
    assumednegative: count('assumed-negative'),
    indeterminate: count('indeterminate', 'preliminary-indeterminate'),
    other: labs.filter((lab) => results.codeOf(lab.result) === null).length,
    pending: count('pending'),
    refused: count('refused'),
    notPerformed: count('not-performed'),
    performed: performed.length,
    tested: new Set(performed.map((lab) => lab.personId)).size,
  };
}

const summaryRow = z.object({ dateKey: z.string(), residents: countsSchema, staff: countsSchema });
export type LabSummaryRow = z.infer<typeof summaryRow>;

/** The counts with their titles. Few homes have a result that counts as nothing, so that column is there only with one. */
export function countColumns(rows: readonly LabSummaryRow[]): [keyof LabCounts, string][] {
  const hasOther = rows.some(({ residents, staff }) => residents.other + staff.other > 0);
  return (Object.entries(countLabels) as [keyof LabCounts, string][]).filter(
    ([count]) => hasOther || count !== 'other',
  );
}

function summaryOf(dateKey: string, labs: readonly Lab[], results: LabResults): LabSummaryRow {
  const of = (type: Lab['personType']): LabCounts =>
    countsOf(
      labs.filter((lab) => lab.personType === type),
      results,
    );
  return { dateKey, residents: of('Client'), staff: of('Staff') };
}

export const labSummary = defineQuery({
  name: 'labs.summary',
  summary: 'Counts of lab results for each day, newest first',
  right: labRights.read,
  route: { method: 'GET', path: '/api/labs/summary' },
  input: labFilter.extend({ withTotal: z.boolean().optional().describe('Adds a last row, whose dateKey is "Total"') }),
  output: z.array(summaryRow),
  async run({ withTotal, ...filter }, context) {
    const labs = (await findLabs({ ...filter, sort: 'cultureDate' }, await readReference(context.store), context)).map(
      ({ lab }) => lab,
    );
    const { labResults } = await readLists(context.store, 'labResults');
    const days = [...groupBy(labs, (lab) => lab.date)].map(([date, ofDay]) => summaryOf(date, ofDay, labResults));
    return withTotal ? [...days, summaryOf('Total', labs, labResults)] : days;
  },
});

const MOST_IDS = 50;

export const listBatches = defineQuery({
  name: 'labs.batches',
  summary: `The ${MOST_IDS} latest lab IDs that begin with a text, those of several people first, with what each holds`,
  right: labRights.read,
  route: { method: 'GET', path: '/api/labs/batches' },
  input: z.object({ startsWith: z.string().trim().max(250).default(''), facilityIds: anyOf(listId).optional() }),
  output: z.array(
    z.object({
      labId: z.string(),
      people: z.int(),
      pending: z.int(),
      collectionDate: z.string().describe('Of the result that was entered last'),
    }),
  ),
  async run({ startsWith, facilityIds }, { store }) {
    const [start, { labResults }] = [fold(startsWith), await readLists(store, 'labResults')];
    const latestFirst = undeleted(await store.all(labRecord))
      .filter((lab) => lab.labId && fold(lab.labId).startsWith(start) && isAmong(facilityIds, lab.facilityId))
      .toSorted((a, b) => compareText(b.created, a.created));
    return [...groupBy(latestFirst, (lab) => lab.labId ?? '')]
      .map(([labId, labs]) => ({
        labId,
        people: new Set(labs.map((lab) => lab.personId)).size,
        pending: labs.filter((lab) => labResults.is(lab.result, 'pending')).length,
        collectionDate: labs[0]?.collectionDate ?? '',
      }))
      .toSorted((a, b) => Number(b.people > 1) - Number(a.people > 1))
      .slice(0, MOST_IDS);
  },
});

export const listLabIds = defineQuery({
  name: 'labs.ids',
  summary: `The ${MOST_IDS} latest lab IDs that begin with a text, those of several people first`,
  right: labRights.read,
  route: { method: 'GET', path: '/api/labs/batch/ids' },
  input: listBatches.input,
  output: z.array(z.string()),
  run: async (input, context) => (await listBatches.run(input, context)).map(({ labId }) => labId),
});
