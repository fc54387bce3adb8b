import { z } from 'zod';
import { dateOrInstant, listChoice, listId, recordId } from '../core/fields';
import { anyOf, filterText } from '../core/limits';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery, type QueryContext } from '../core/query';
import { stampsSchema } from '../core/record';
import { compareText, found, type Reader } from '../core/store';
import { chosenIds } from '../lists/pick-lists';
import { undeleted } from '../people/about-person';
import { facilityRecord, readPlaces } from '../places/places';
import { compareNaturally, containsWords, isAmong } from '../text/matching';
import { dateIn } from '../time/calendar';
import { boundAsDate, isBetweenDates } from '../time/date-range';
import {
  deficiencyRecord,
  deficiencySchema,
  planRecord,
  planSchema,
  PROGRESSES,
  progressInput,
  type Deficiency,
  type Plan,
} from './plan';
import { planRights } from './rights';

export const storedDeficiencySchema = deficiencySchema.extend(stampsSchema.shape);

const planRowSchema = planSchema.extend(stampsSchema.shape).extend({
  facility: z.string(),
  deficiencyCount: z.int(),
  numDeficiencies: z.int().describe('The same'),
  deficiencies: z.array(storedDeficiencySchema),
  deletedDeficiencies: z.array(storedDeficiencySchema),
});

export type PlanRow = z.infer<typeof planRowSchema>;

/** The deleted ones too. */
export async function everCited(store: Reader, planId: string): Promise<Deficiency[]> {
  return (await store.find(deficiencyRecord, 'complianceReportId', planId)).toSorted((a, b) => a.position - b.position);
}

export async function deficienciesOf(store: Reader, planId: string): Promise<Deficiency[]> {
  return undeleted(await everCited(store, planId));
}

async function planRow(plan: Plan, store: Reader): Promise<PlanRow> {
  const cited = await everCited(store, plan.id);
  const deficiencies = undeleted(cited);
  const facility = (await store.get(facilityRecord, plan.facilityId))?.displayText ?? '';
  return {
    ...plan,
    facility,
    deficiencies,
    deletedDeficiencies: cited.filter(({ active }) => !active),
    deficiencyCount: deficiencies.length,
    numDeficiencies: deficiencies.length,
  };
}

/** What the commands on one plan share. */
export const onPlan = {
  right: planRights.modify,
  output: planRowSchema,
  reply: async ({ id }: { id: string }, { store }: QueryContext) =>
    planRow(found(await store.get(planRecord, id)), store),
} as const;

export const getPlan = defineQuery({
  name: 'plans.get',
  summary: 'One action plan, with its deficiencies',
  right: planRights.read,
  route: { method: 'GET', path: '/api/compliance/:id' },
  input: z.object({ id: recordId }),
  output: planRowSchema,
  async run(input, context) {
    const row = await onPlan.reply(input, context);
    return found(row.active ? row : undefined);
  },
});

export const planOrderLabels = {
  created: 'Created date',
  updated: 'Updated date',
  title: 'Title',
  progress: 'Progress',
} as const;

const oneOrMore = <Item extends z.ZodType>(item: Item): z.ZodOptional<z.ZodType<z.output<Item>[]>> =>
  z.preprocess((sent) => [sent].flat().filter(Boolean), anyOf(item)).optional();

export const searchPlans = defineQuery({
  name: 'plans.search',
  summary: 'List action plans',
  right: planRights.read,
  route: { method: 'POST', path: '/api/compliance/search' },
  input: z.object({
    facilityIds: anyOf(listId).optional(),
    facility: oneOrMore(listChoice).describe('By id or name'),
    progress: oneOrMore(progressInput),
    status: z
      .union([z.boolean(), filterText.pipe(z.stringbool({ truthy: ['active', 'true'], falsy: ['inactive', 'false'] }))])
      .nullish(),
    assignedTo: z.string().trim().max(250).nullish().describe('Words to find in the name'),
    createdFrom: dateOrInstant.optional().describe('`created` may hold both ends, as a pair or as `start` and `end`'),
    createdTo: dateOrInstant.optional(),
    orderBy: z
      .preprocess(
        (sent) =>
          String(sent)
            .replace(/ ?date$/i, '')
            .replace('name', 'title'),
        z.enum(['created', 'updated', 'title', 'progress']),
      )
      .default('created'),
    ...pagingInput(10),
  }),
  output: pageSchema(planRowSchema),
  async run(filter, { store, timeZone }) {
    const [places, named] = [await readPlaces(store), chosenIds(await store.all(facilityRecord), filter.facility)];
    const [from, to] = [boundAsDate(filter.createdFrom, timeZone), boundAsDate(filter.createdTo, timeZone)];
    const { orderBy } = filter;
    const compare = (a: Plan, b: Plan): number => {
      if (orderBy === 'title') return compareNaturally(a.name, b.name);
      if (orderBy === 'progress') return PROGRESSES.indexOf(a.progress) - PROGRESSES.indexOf(b.progress);
      return compareText(b[orderBy], a[orderBy]);
    };
    const plans = undeleted(await store.all(planRecord))
      .filter(
        (plan) =>
          isAmong(filter.facilityIds, plan.facilityId) &&
          isAmong(named, plan.facilityId) &&
          isAmong(filter.progress, plan.progress) &&
          plan.status === (filter.status ?? plan.status) &&
          containsWords(filter.assignedTo ?? undefined, plan.assignedTo) &&
          isBetweenDates(dateIn(plan.created, places.timeZone(plan.facilityId)), from, to),
      )
      .toSorted((a, b) => compare(a, b) || compareText(b.id, a.id));
    const page = pageOf(plans, filter, (plan) => plan);
    return { ...page, content: await Promise.all(page.content.map((plan) => planRow(plan, store))) };
  },
});
