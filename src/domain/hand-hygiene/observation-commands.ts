import { z } from 'zod';
import { defineCommand } from '../core/command';
import { instant, listChoice, newId, recordId, type ListChoice } from '../core/fields';
import { Problem } from '../core/problem';
import type { QueryContext } from '../core/query';
import { found } from '../core/store';
import type { User } from '../core/user';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { momentRecord, workerTypeRecord } from '../lists/pick-lists';
import { labelsOf } from '../lists/storage';
import { checkedDay, pickedId, seenThresholds, thresholdsFor } from '../practice/sighting-rules';
import {
  mayEdit,
  mayReadPrivate,
  momentIdsOf,
  observationRecord,
  observationSchema,
  type Observation,
} from './observation';
import { observationRowSchema, readObservationRows, type ObservationRow } from './observation-row';
import { observationRights } from './rights';

const PATH = '/api/handhygiene/observations';

const edits = observationSchema
  .pick({
    facilityId: true,
    unitId: true,
    observerName: true,
    outcome: true,
    assignedName: true,
    comments: true,
    customTypes: true,
  })
  .extend({
    workerType: listChoice,
    moment: listChoice,
    otherMoments: z.array(listChoice).max(20),
    collectionDate: instant.transform((iso) => Date.parse(iso)),
  })
  .partial();

const newObservation = edits
  .required({ facilityId: true, unitId: true, outcome: true, workerType: true, moment: true })
  .extend({ id: newId, minimumSeconds: seenThresholds })
  .describe("Without `collectionDate` and `observerName`, they are the time of entry and the signed-in user's name");

/** Nobody is timed at not cleaning their hands. */
const settledOutcome = (outcome: Observation['outcome']): Observation['outcome'] =>
  outcome.outcome === 'Missed' ? { ...outcome, seconds: 0 } : outcome;

const besides = (momentId: number, ids: readonly number[]): number[] =>
  [...new Set(ids)].filter((id) => id !== momentId);

export const recordObservations = defineCommand({
  name: 'observation.record',
  summary: 'Record hand hygiene observations',
  right: observationRights.record,
  route: { method: 'POST', path: PATH, body: 'observations' },
  input: z.object({ observations: z.array(newObservation).min(1).max(1000) }),
  labels: labelsOf({ 'observations.customTypes.type': 'customTypes' }),
  output: z.array(observationRowSchema),
  async run({ observations }, context) {
    const { store, user, enteredAt } = context;
    const [workerTypes, moments] = [await store.all(workerTypeRecord), await store.all(momentRecord)];
    for (const [row, input] of observations.entries()) {
      const at = `observations.${row}.`;
      const seen = { ...input, collectionDate: input.collectionDate ?? Date.parse(enteredAt) };
      const date = await checkedDay(seen, undefined, context, { at, date: 'collectionDate' });
      const momentId = pickedId(moments, input.moment, `${at}moment`, context);
      const others = (input.otherMoments ?? []).map((each) => pickedId(moments, each, `${at}otherMoments`, context));
      await store.insert(observationRecord, {
        ...seen,
        date,
        observerName: input.observerName ?? user.name,
        workerTypeId: pickedId(workerTypes, input.workerType, `${at}workerType`, context),
        momentId,
        otherMomentIds: besides(momentId, others),
        outcome: settledOutcome(input.outcome),
        minimumSeconds: await thresholdsFor(input.minimumSeconds, context),
        assignedName: input.assignedName ?? null,
        comments: input.comments ?? null,
        customTypes: input.customTypes ?? [],
        active: true,
      });
    }
  },
  reply: ({ observations }, context) => readObservationRows(observations, context),
});

function requireEditable(user: User, observation: Observation): void {
  if (!mayEdit(user, observation)) throw new Problem('forbidden');
}

const onObservation = {
  right: observationRights.record,
  output: observationRowSchema,
  reply: async ({ id }: { id: string }, context: QueryContext): Promise<ObservationRow> =>
    found((await readObservationRows([{ id }], context))[0]),
} as const;

export const updateObservation = defineCommand({
  ...onObservation,
  name: 'observation.update',
  summary: 'Edit a hand hygiene observation',
  route: { method: 'PUT', path: `${PATH}/:id` },
  labels: observationRecord.labels,
  input: edits.extend({ id: recordId, from: startingValues }),
  async run({ id, from, comments, assignedName, ...changes }, context) {
    const { store, user } = context;
    const before = await store.requireUndeleted(observationRecord, id);
    requireEditable(user, before);
    const [workerTypes, moments] = [await store.all(workerTypeRecord), await store.all(momentRecord)];
    const pickedMoment = (choice: ListChoice, field: string): number =>
      pickedId(moments, choice, field, context, momentIdsOf(before));
    const { workerType, moment, otherMoments, ...edited } = mergeEdit(
      { ...before, workerType: before.workerTypeId, moment: before.momentId, otherMoments: before.otherMomentIds },
      {
        ...changes,
        // Whoever may not read these was served blanks, and may send those back.
        ...(mayReadPrivate(user, before) && { comments, assignedName }),
        outcome: changes.outcome && settledOutcome(changes.outcome),
        workerType:
          changes.workerType === undefined
            ? undefined
            : pickedId(workerTypes, changes.workerType, 'workerType', context, [before.workerTypeId]),
        moment: changes.moment === undefined ? undefined : pickedMoment(changes.moment, 'moment'),
        otherMoments: changes.otherMoments?.map((each) => pickedMoment(each, 'otherMoments')),
      },
      from,
      {
        whole: [
          ['moment', 'otherMoments'],
          ['facilityId', 'unitId'],
        ],
        oneOfEach: { customTypes: 'type' },
        noteSeen: context.noteSeen,
        storedAs: (field) =>
          ({ workerType: 'workerTypeId', moment: 'momentId', otherMoments: 'otherMomentIds' })[field],
      },
    );
    await store.update(observationRecord, {
      ...edited,
      date: await checkedDay(edited, before, context, { date: 'collectionDate' }),
      workerTypeId: workerType,
      momentId: moment,
      otherMomentIds: besides(moment, otherMoments),
    });
  },
});

export const deleteObservation = defineCommand({
  ...onObservation,
  name: 'observation.delete',
  summary: 'Delete a hand hygiene observation',
  route: { method: 'DELETE', path: `${PATH}/:id` },
  input: deletion,
  async run(input, { store, user }) {
    await softDelete(store, observationRecord, input, (observation) => requireEditable(user, observation));
  },
});
