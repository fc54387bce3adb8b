import { z } from 'zod';
import { caseRecord } from '../case-record/case';
import { caseRowSchema, readCaseRow } from '../cases/case-row';
import { overlapsWith } from '../cases/open-duplicate';
import { describePlace, readStays, stayLabel } from '../census/stay';
import { writeRules, type Command } from '../core/command';
import { calendarDate, recordId } from '../core/fields';
import { groupBy } from '../core/group-by';
import { Problem } from '../core/problem';
import { defineQuery, type QueryContext } from '../core/query';
import { StagedStore, type Write } from '../core/staged-store';
import { describeJob, employmentSchema, readEmployment } from '../employment/employment';
import { isAboutPerson, undeleted } from '../people/about-person';
import { fullName, personRecord, shownId } from '../people/person';
import { personRowSchema, readPersonRow } from '../people/person-row';
import { caseRights, personRights } from '../people/rights';
import { readPlaces } from '../places/places';
import { mergeIdOf, mergeRecord } from './merge';
import { mergeCases } from './merge-cases';
import { mergePeople } from './merge-people';
import { unmergeCases } from './unmerge-cases';
import { unmergePeople } from './unmerge-people';

const pair = z.object({ id: recordId.describe('The one to keep'), otherId: recordId });
type Pair = z.infer<typeof pair>;

const refusal = z.string().nullable().describe('Why it cannot be done');

/** Runs the real handler, and keeps what it writes in memory. */
async function rehearse(
  command: Command<typeof pair>,
  input: Pair,
  { store: base, catalogue, user, now }: QueryContext,
): Promise<{ store: StagedStore; refusal: string | null }> {
  const occasion = { user, enteredAt: now, receivedAt: null, queued: false };
  const store = new StagedStore(base, occasion, catalogue);
  try {
    await command.run(input, { ...occasion, store });
    await catalogue.tell(writeRules, { writes: [...store.writes.values()], input, before: base, occasion, catalogue });
    return { store, refusal: null };
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    return { store, refusal: Object.values(error.details.errors ?? {})[0] ?? error.message };
  }
}

const counts = z.array(z.object({ what: z.string(), count: z.int() }));
const effects = z.object({
  moved: counts.describe('What goes to the one that is kept'),
  joined: counts.describe('What both hold, which is kept once'),
});

function effectsIn(store: StagedStore, owner: 'personId' | 'caseId'): z.infer<typeof effects> {
  const read = (record: object | undefined, field: string): unknown => record && Reflect.get(record, field);
  const standing = [...store.writes.values()].filter(
    ({ type, before }) =>
      isAboutPerson(type) && !type.uncounted && read(before, 'active') && read(before, owner) !== undefined,
  );
  const tally = (writes: Write[]): z.infer<typeof counts> =>
    [...groupBy(writes, ({ type }) => type.label.toLowerCase())].map(([what, each]) => ({ what, count: each.length }));
  return {
    moved: tally(
      standing.filter(({ before, after }) => read(after, 'active') && read(before, owner) !== read(after, owner)),
    ),
    joined: tally(standing.filter(({ after }) => !read(after, 'active'))),
  };
}

export const previewPeopleMerge = defineQuery({
  name: 'people.mergePreview',
  summary: 'What merging two records of one person would give. Nothing is saved',
  right: personRights.modify,
  route: { method: 'GET', path: '/api/clients/:id/merge' },
  input: pair,
  output: z.object({
    refusal,
    result: effects
      .extend({
        person: personRowSchema,
        stays: z.array(z.object({ date: calendarDate, what: z.string(), place: z.string() })),
        employment: z.array(employmentSchema.pick({ startDate: true, endDate: true }).extend({ place: z.string() })),
        repeatedCases: z.int().describe('Cases that overlap an earlier one of their site'),
      })
      .nullable(),
  }),
  shows: ({ result }) => (result ? [result.person.id] : []),
  async run(input, context) {
    const { store, refusal: why } = await rehearse(mergePeople, input, context);
    if (why) return { refusal: why, result: null };
    const [person, places] = [await readPersonRow(input, { ...context, store }), await readPlaces(store)];
    const cases = undeleted(await store.find(caseRecord, 'personId', person.id));
    const stays = (await readStays(store, person.id)).map((stay, _, chain) => ({
      date: stay.date,
      what: stayLabel(stay, chain),
      place: describePlace(stay, places),
    }));
    const employment = (await readEmployment(store, person.id)).map((spell) => ({
      startDate: spell.startDate,
      endDate: spell.endDate,
      place: describeJob(spell, places),
    }));
    const repeatedCases = cases.filter((each, at) => cases.slice(0, at).some((one) => overlapsWith(one, each))).length;
    return { refusal: null, result: { ...effectsIn(store, 'personId'), person, stays, employment, repeatedCases } };
  },
});

export const previewCaseMerge = defineQuery({
  name: 'cases.mergePreview',
  summary: 'What merging two cases would give. Nothing is saved',
  right: caseRights.modify,
  route: { method: 'GET', path: '/api/infection/:id/merge' },
  input: pair,
  output: z.object({ refusal, result: effects.extend({ infection: caseRowSchema }).nullable() }),
  shows: ({ result }) => (result ? [result.infection.personId] : []),
  async run(input, context) {
    const { store, refusal: why } = await rehearse(mergeCases, input, context);
    if (why) return { refusal: why, result: null };
    const infection = await readCaseRow(input, { ...context, store });
    return { refusal: null, result: { ...effectsIn(store, 'caseId'), infection } };
  },
});

const pastMerge = z.object({
  otherId: recordId,
  mergedAt: z.string(),
  mergedBy: z.string(),
  refusal: refusal.describe('Why it cannot be undone now'),
});

export type PastMerge = z.infer<typeof pastMerge>;

async function pastMergeOf(
  undo: Command<typeof pair>,
  id: string,
  other: { id: string; updated: string; updatedBy: string },
  context: QueryContext,
): Promise<PastMerge> {
  const { mergedAt = other.updated, mergedBy = other.updatedBy } =
    (await context.store.get(mergeRecord, mergeIdOf(other.id))) ?? {};
  const tried = await rehearse(undo, { id, otherId: other.id }, context);
  return { otherId: other.id, mergedAt, mergedBy, refusal: tried.refusal };
}

export const listPeopleMerges = defineQuery({
  name: 'people.merges',
  summary: 'The records that were merged into a person, and whether each merge can be undone',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/merges' },
  input: z.object({ id: recordId }),
  output: z.array(pastMerge.extend({ name: z.string() })),
  async run({ id }, context) {
    const merges = [];
    for (const other of (await context.store.all(personRecord)).filter(({ mergedInto }) => mergedInto === id)) {
      const name = [fullName(other), shownId(other)].filter(Boolean).join(' · ');
      merges.push({ ...(await pastMergeOf(unmergePeople, id, other, context)), name });
    }
    return merges;
  },
});

export const listCaseMerges = defineQuery({
  name: 'cases.merges',
  summary: 'The cases that were merged into a case, and whether each merge can be undone',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/infection/:id/merges' },
  input: z.object({ id: recordId }),
  output: z.array(pastMerge.extend({ onsetDate: calendarDate })),
  async run({ id }, context) {
    const personId = (await context.store.get(caseRecord, id))?.personId;
    const cases = personId ? await context.store.find(caseRecord, 'personId', personId) : [];
    const merges = [];
    for (const other of cases.filter(({ mergedInto }) => mergedInto === id))
      merges.push({ ...(await pastMergeOf(unmergeCases, id, other, context)), onsetDate: other.onsetDate });
    return merges;
  },
});
