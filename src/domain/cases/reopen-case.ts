import { z } from 'zod';
import { defineCommand } from '../core/command';
import { recordId } from '../core/fields';
import { requireUnchanged, seenRevision } from '../core/merge-edit';
import { caseRecord } from './case';
import { caseRowSchema, caseWireNames, readCaseRow } from './case-row';
import { openDuplicate } from './open-duplicate';

export const reopenCase = defineCommand({
  name: 'case.reopen',
  version: 1,
  summary: 'Reopen an infection case',
  right: 'case.modify',
  route: { method: 'DELETE', path: '/api/infection/:id/resolve', names: caseWireNames },
  input: z.object({ id: recordId, seenRevision, allowDuplicate: z.boolean().optional() }),
  output: caseRowSchema,
  async run(input, context) {
    const infection = await context.store.require(caseRecord, input.id);
    if (infection.outcome === null) return;
    requireUnchanged(infection, input.seenRevision);
    await context.store.update(caseRecord, {
      ...infection,
      openSince: infection.active ? infection.onsetDate : null,
      resolutionDate: null,
      outcome: null,
      outcomeSubType: null,
      duplicateOf: await openDuplicate(infection, input.allowDuplicate, context),
    });
  },
  reply: readCaseRow,
});
