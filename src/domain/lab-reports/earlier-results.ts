import { z } from 'zod';
import { defineCommand } from '../core/command';
import { listId, recordId } from '../core/fields';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { byId, compareText, type Reader } from '../core/store';
import { labRecord } from '../labs/lab';
import { labRowSchema, readLabRows } from '../labs/lab-row';
import { resistanceAfter } from '../lists/resistance';
import { labRights } from '../labs/rights';
import { saveLab } from '../labs/save-lab';
import { readLists } from '../lists/storage';
import { ownAndFollowed, undeleted, type AboutPerson } from '../people/about-person';
import { sharesAny } from '../text/matching';
import { labCheckRecord, labCheckSchema } from './lab-check';

export const someFacilities = z.array(listId).max(200).default([]).describe('With none, all of the caller’s');

export const isAt =
  (facilityIds: readonly number[]) =>
  (record: AboutPerson): boolean =>
    sharesAny(facilityIds, ownAndFollowed(record));

const rowSchema = labRowSchema.extend(labCheckSchema.pick({ origin: true, reread: true }).shape);
export type EarlierResult = z.infer<typeof rowSchema>;

/** One that has been deleted, or reported again, needs no check. */
export async function uncheckedResults(
  store: Reader,
  facilityIds: readonly number[],
): Promise<(z.infer<typeof labCheckSchema> & { result: string; date: string })[]> {
  const checks = undeleted(await store.all(labCheckRecord)).filter(isAt(facilityIds));
  const labs = byId(checks.length > 0 ? undeleted(await store.all(labRecord)) : []);
  return checks.flatMap((each) => {
    const lab = labs.get(each.id);
    return lab && !lab.reportId ? { ...each, result: lab.result, date: lab.collectionDate } : [];
  });
}

export const earlierResults = defineQuery({
  name: 'labCheck.list',
  summary:
    'Results that release 0.1.0 read from a feed or a file, and nobody has checked. The likeliest to be wrong are first',
  right: labRights.read,
  route: { method: 'GET', path: '/api/lab-checks' },
  input: z.object({ facilityIds: someFacilities, ...pagingInput(20) }),
  output: pageSchema(rowSchema),
  async run({ facilityIds, ...paging }, context) {
    const { labResults } = await readLists(context.store, 'labResults');
    const rank = ({ reread, result }: { reread: unknown; result: string }): number =>
      reread ? 0 : labResults.is(result, 'positive') ? 1 : 2;
    const checks = await uncheckedResults(context.store, facilityIds);
    const sorted = checks.toSorted((a, b) => rank(a) - rank(b) || compareText(b.date, a.date));
    const page = pageOf(sorted, paging, (each) => each);
    const ids = page.content.map(({ id }) => id);
    const labs = await readLabRows(ids, context);
    const content = page.content.flatMap(({ origin, reread }, at) => (labs[at] ? { ...labs[at], origin, reread } : []));
    return { ...page, content };
  },
  shows: ({ content }) => content.map(({ personId }) => personId),
});

export const checkResults = defineCommand({
  name: 'labCheck.settle',
  summary: 'Mark earlier lab results as checked',
  right: labRights.modify,
  route: { method: 'POST', path: '/api/lab-checks' },
  input: z.object({
    ids: z.array(recordId).min(1).max(200),
    correct: z.boolean().default(false).describe('First change each to its `reread`'),
  }),
  output: z.object({ checked: z.int() }),
  async run({ ids, correct }, context) {
    const { store } = context;
    const { labResults } = await readLists(store, 'labResults');
    for (const id of ids) {
      const unchecked = await store.require(labCheckRecord, id);
      if (!unchecked.active) continue;
      await store.update(labCheckRecord, { ...unchecked, active: false });
      if (!correct || !unchecked.reread) continue;
      const [lab, { result, organism, resistance }] = [await store.requireUndeleted(labRecord, id), unchecked.reread];
      const corrected = {
        result: labResults.labelFor(result),
        organism,
        resistance: resistanceAfter({}, [...(lab.resistance ?? []), ...resistance]),
      };
      await saveLab({ ...lab, ...corrected }, lab, { ...context, imported: true });
    }
  },
  reply: ({ ids }) => Promise.resolve({ checked: ids.length }),
});
