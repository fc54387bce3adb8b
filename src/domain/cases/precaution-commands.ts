import { z } from 'zod';
import { caseRecord, isStandingCase, requireCase, type CaseFields } from '../case-record/case';
import { FARTHEST_DAYS } from '../case-record/far-from-onset';
import { workplaceOf } from '../case-record/workplace';
import { dayOfInstant, placedOn } from '../census/place-of';
import { readStays } from '../census/stay';
import { defineCommand, type CommandContext } from '../core/command';
import { instant, linkedId, listId, newId, recordId } from '../core/fields';
import { overtaken } from '../core/overtaken';
import { check } from '../core/problem';
import type { QueryContext } from '../core/query';
import type { CommandStore } from '../core/staged-store';
import { found, type Reader } from '../core/store';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { NOT_IN_LIST, precautionTypeRecord } from '../lists/pick-lists';
import { readList } from '../lists/storage';
import { about, requirePerson, undeleted, type AboutPerson } from '../people/about-person';
import type { PersonFields } from '../people/person';
import { readPlaces } from '../places/places';
import { dateIn } from '../time/calendar';
import { DAY_MS } from '../time/instants';
import { instantAt } from '../time/wall-time';
import { treatmentRights } from '../treatments/rights';
import {
  precautionRecord,
  precautionRow,
  precautionRowSchema,
  type Precaution,
  type PrecautionRow,
} from './precaution';

const FARTHEST_MS = FARTHEST_DAYS * DAY_MS;
const BACKWARDS = 'End date cannot be before the start date';

const times = z.object({ precautionId: listId, startDate: instant, endDate: instant.nullable() });
const inOrder = ({ startDate, endDate }: z.output<typeof times>): boolean => endDate === null || endDate >= startDate;

export const newPrecaution = times
  .extend({ id: newId, endDate: instant.nullable().default(null) })
  .refine(inOrder, { path: ['endDate'], error: BACKWARDS });

async function checkChoice(precautionId: number, field: string, { store, queued }: CommandContext): Promise<void> {
  const kind = await store.get(precautionTypeRecord, precautionId);
  check({ [field]: (!kind || (kind.archived && !queued)) && NOT_IN_LIST });
}

function checkStart(
  start: string,
  infection: CaseFields | undefined,
  field: string,
  { enteredAt }: CommandContext,
): void {
  const isNear = (date: string | undefined): boolean =>
    Math.abs(Date.parse(start) - Date.parse(date ?? '')) <= FARTHEST_MS;
  check({
    [field]:
      !isNear(enteredAt) &&
      !isNear(infection?.onsetDate) &&
      'Check the year: this is over ten months from today and from the onset',
  });
}

/** When the precautions of a new case begin, unless someone says otherwise: now, or at the onset if that was an earlier day. */
export function precautionStart(onset: { date: string; time: string }, now: string, timeZone: string): string {
  return onset.date < dateIn(now, timeZone) ? instantAt(onset.date, onset.time || '00:00', timeZone) : now;
}

export async function placedAtStart<Row extends AboutPerson & { startDate: string }>(
  precaution: Row,
  store: Reader,
): Promise<Row> {
  const stays = await readStays(store, precaution.personId);
  return placedOn(precaution, dayOfInstant(stays, precaution.startDate, await readPlaces(store)), store);
}

export async function startPrecaution(
  precaution: z.output<typeof newPrecaution>,
  person: PersonFields,
  infection: CaseFields | undefined,
  context: CommandContext,
  at: string,
): Promise<void> {
  await checkChoice(precaution.precautionId, `${at}precautionId`, context);
  checkStart(precaution.startDate, infection, `${at}startDate`, context);
  const workplace = await workplaceOf(person, { caseId: infection?.id }, context);
  const fields = { ...precaution, ...about(person, workplace), caseId: infection?.id ?? null, mergedInto: null };
  await context.store.insert(precautionRecord, await placedAtStart(fields, context.store));
}

async function readRow({ id }: { id: string }, { store, now }: QueryContext): Promise<PrecautionRow> {
  return precautionRow(found(await store.get(precautionRecord, id)), await readList(store, precautionTypeRecord), now);
}

async function keptPrecaution(store: CommandStore, id: string): Promise<Precaution> {
  const { mergedInto } = await store.require(precautionRecord, id);
  return mergedInto ? keptPrecaution(store, mergedInto) : store.requireUndeleted(precautionRecord, id);
}

/** The case's revision moves, so that whoever deletes it has seen what ends with it. */
async function relinked(edited: Precaution, before: Precaution, store: CommandStore): Promise<Precaution> {
  const infection = edited.caseId ? await requireCase(store, edited.caseId) : undefined;
  if (infection?.id === before.caseId) return { ...edited, caseId: before.caseId };
  check({
    caseId:
      infection &&
      ((infection.personId !== edited.personId && 'Choose a case of this person') ||
        ((await isStandingCase(store, before.caseId)) &&
          'This precaution is already linked to a case. Unlink it first')),
  });
  if (infection) await store.update(caseRecord, infection);
  // Its end no longer follows the resolution of the case that it has left.
  return { ...edited, caseId: infection?.id ?? null, ...(edited.endedBy?.id === before.caseId && { endedBy: null }) };
}

const onPrecaution = {
  right: treatmentRights.modify,
  output: precautionRowSchema,
  reply: readRow,
} as const;

/** Two nurses who each start one precaution with no case and no end, out of each other's sight, start it once. */
async function joinRunning(id: string, store: CommandStore): Promise<void> {
  const added = await store.require(precautionRecord, id);
  const running = undeleted(await store.find(precautionRecord, 'personId', added.personId)).find(
    (each) => each.id !== id && each.precautionId === added.precautionId && !each.caseId && each.endDate === null,
  );
  if (!running || added.endDate !== null) return;
  await store.update(precautionRecord, { ...added, active: false, mergedInto: running.id });
  if (added.startDate < running.startDate)
    await store.keepUp(precautionRecord, await placedAtStart({ ...running, startDate: added.startDate }, store));
}

export const addPrecautions = defineCommand({
  ...onPrecaution,
  name: 'precaution.add',
  summary: 'Start precautions',
  route: { method: 'POST', path: '/api/precautions', body: 'precautions' },
  input: z.object({
    precautions: z
      .array(newPrecaution.safeExtend({ personId: recordId, caseId: recordId.nullish() }))
      .min(1)
      .max(1000),
  }),
  output: z.array(precautionRowSchema),
  async run({ precautions }, context) {
    const { store } = context;
    for (const [row, { personId, caseId, ...precaution }] of precautions.entries()) {
      const person = await requirePerson(store, personId);
      const infection = caseId ? await requireCase(store, caseId) : undefined;
      check({
        [`precautions.${row}.caseId`]: infection && infection.personId !== person.id && 'Choose a case of this person',
      });
      await startPrecaution(precaution, person, infection, context, `precautions.${row}.`);
      if (infection) await store.update(caseRecord, infection);
      else if (context.queued) await joinRunning(precaution.id, store);
    }
  },
  reply: ({ precautions }, context) => Promise.all(precautions.map((each) => readRow(each, context))),
});

export const updatePrecaution = defineCommand({
  ...onPrecaution,
  name: 'precaution.update',
  summary: 'Edit, end, link or unlink a precaution',
  route: { method: 'PATCH', path: '/api/precautions/:id' },
  input: times.partial().extend({ id: recordId, caseId: linkedId.optional(), from: startingValues }),
  async run({ id, from, ...changes }, context) {
    const before = await keptPrecaution(context.store, id);
    const edited = mergeEdit(before, changes, from, {
      related: [['startDate', 'endDate']],
      noteSeen: context.noteSeen,
    });
    const precaution = edited.caseId === before.caseId ? edited : await relinked(edited, before, context.store);
    if (precaution.precautionId !== before.precautionId)
      await checkChoice(precaution.precautionId, 'precautionId', context);
    if (precaution.startDate !== before.startDate)
      checkStart(
        precaution.startDate,
        await context.store.get(caseRecord, precaution.caseId ?? ''),
        'startDate',
        context,
      );
    check({ endDate: !inOrder(precaution) && BACKWARDS });
    const redated = precaution.startDate !== before.startDate;
    await context.store.update(precautionRecord, redated ? await placedAtStart(precaution, context.store) : precaution);
  },
});

export const deletePrecaution = defineCommand({
  ...onPrecaution,
  name: 'precaution.delete',
  summary: 'Delete a precaution',
  route: { method: 'DELETE', path: '/api/precautions/:id' },
  input: deletion,
  async run(input, { store }) {
    await softDelete(store, precautionRecord, input, (precaution) => {
      // It is still in force, as the other one.
      if (precaution.mergedInto) throw overtaken('not-found', precaution, 'has merged this precaution into another');
    });
  },
});
