import { z } from 'zod';
import { dateIn } from '../core/calendar';
import { defineCommand } from '../core/command';
import { instant, listChoice, newId, requiredText } from '../core/fields';
import { check, invalid } from '../core/problem';
import { checkOffered, checkPlace } from '../organization/check-place';
import { chosen, momentRecord, NOT_IN_LIST, workerTypeRecord } from '../organization/pick-lists';
import { readSettings } from '../organization/settings';
import { observationRecord, observationSchema } from './observation';
import { observationRowSchema, readObservationRows } from './observation-row';

const newObservation = observationSchema
  .pick({ facilityId: true, unitId: true, outcome: true, assignedName: true, comments: true, customTypes: true })
  .extend({
    id: newId,
    workerType: listChoice,
    moment: listChoice,
    collectionDate: instant
      .transform((iso) => Date.parse(iso))
      .optional()
      .describe('By default, when it was entered'),
    observerName: requiredText(250).optional().describe("By default, the signed-in user's name"),
    minimumSeconds: z
      .int()
      .min(0)
      .max(600)
      .optional()
      .describe('The threshold that the observer saw; queued work only'),
  });

export const recordObservations = defineCommand({
  name: 'observation.record',
  version: 1,
  summary: 'Record hand hygiene observations',
  right: 'observation.record',
  route: { method: 'POST', path: '/api/handhygiene/observations', body: 'observations' },
  input: z.object({ observations: z.array(newObservation).min(1).max(1000) }),
  output: z.array(observationRowSchema),
  async run({ observations }, context) {
    const { store, user, enteredAt, queued } = context;
    const { handHygieneMinimumSeconds } = await readSettings(store);
    const workerTypes = await store.all(workerTypeRecord);
    const moments = await store.all(momentRecord);

    for (const [row, input] of observations.entries()) {
      const at = `observations.${row}.`;
      const { timeZone } = await checkPlace({ ...input, bedId: null }, context, at);
      await checkOffered({ ...input, bedId: null }, context, at);
      const workerType = chosen(workerTypes, input.workerType);
      const moment = chosen(moments, input.moment);
      if (!workerType || !moment) throw invalid({ [at + (workerType ? 'moment' : 'workerType')]: NOT_IN_LIST });
      const collectionDate = input.collectionDate ?? Date.parse(enteredAt);
      const date = dateIn(collectionDate, timeZone);
      check({
        [`${at}workerType`]: !queued && workerType.archived && NOT_IN_LIST,
        [`${at}moment`]: !queued && moment.archived && NOT_IN_LIST,
        [`${at}collectionDate`]: date > dateIn(enteredAt, timeZone) && 'Collection date cannot be in the future',
      });

      const action = input.outcome.outcome;
      const threshold = action === 'Missed' ? 0 : handHygieneMinimumSeconds[action];
      await store.insert(observationRecord, {
        ...input,
        observerName: input.observerName ?? user.name,
        collectionDate,
        date,
        workerTypeId: workerType.id,
        momentId: moment.id,
        outcome: action === 'Missed' ? { outcome: action, seconds: 0 } : input.outcome,
        minimumSeconds: queued ? (input.minimumSeconds ?? threshold) : threshold,
        active: true,
      });
    }
  },
  reply: ({ observations }, context) =>
    readObservationRows(
      observations.map(({ id }) => id),
      context,
    ),
});
