import { z } from 'zod';
import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { requireUnchanged, seenRevision } from '../core/merge-edit';
import { requireRight } from '../core/permissions';
import { found } from '../core/store';
import { observationRecord } from './observation';
import { observationRowSchema, readObservationRows } from './observation-row';

export const deleteObservation = defineCommand({
  name: 'observation.delete',
  version: 1,
  summary: 'Delete a hand hygiene observation',
  right: 'observation.record',
  route: { method: 'DELETE', path: '/api/handhygiene/observations/:id' },
  input: z.object({ id: recordId, seenRevision }),
  output: observationRowSchema,
  async run(input, { store, user }) {
    const observation = await store.require(observationRecord, input.id);
    if (observation.createdBy !== user.username) requireRight(user, 'observation.editAny');
    if (!observation.active) return;
    requireUnchanged(observation, input.seenRevision);
    await store.update(observationRecord, { ...observation, active: false });
  },
  reply: async ({ id }, context) => found((await readObservationRows([id], context))[0]),
});
