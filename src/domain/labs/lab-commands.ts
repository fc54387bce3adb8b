import { z } from 'zod';
import { evidenceChanged } from '../case-record/hooks';
import { workplaceOf } from '../case-record/workplace';
import { defineCommand } from '../core/command';
import { newId, recordId } from '../core/fields';
import { check } from '../core/problem';
import { mergeEdit, startingValues } from '../edits/merge-edit';
import { deletion, softDelete } from '../edits/soft-delete';
import { labelsOf, readLists } from '../lists/storage';
import { ownAndFollowed, requirePerson, undeleted, zoneAmong } from '../people/about-person';
import { facilitiesOf } from '../people/person';
import { countFields } from './colony-count';
import { labLists, labRecord, wasPerformed } from './lab';
import { labRowSchema, readLabRow } from './lab-row';
import { labRights } from './rights';
import { automaticLabId, blankLab, FINDING, inDays, labEdits, labWorkplace, saveLab } from './save-lab';

const onLab = {
  right: labRights.modify,
  labels: labelsOf(labLists),
  output: labRowSchema,
  reply: readLabRow,
} as const;

export const recordLab = defineCommand({
  ...onLab,
  name: 'lab.record',
  summary: 'Record a lab result',
  route: { method: 'POST', path: '/api/labs' },
  input: labEdits.extend({
    id: newId,
    personId: z.guid({ error: 'Individual is required' }).toLowerCase(),
    facilityId: labWorkplace,
    automaticLabId: z.boolean().optional().describe('Makes the lab ID from the configured prefix and the time'),
  }),
  async run({ id, personId, facilityId, automaticLabId: automatic, ...edits }, context) {
    const person = await requirePerson(context.store, personId);
    const zone = await zoneAmong(facilitiesOf(person), context);
    const typed = inDays(edits, zone);
    // A second organism stays with its specimen, wherever the case is.
    const specimen = undeleted(await context.store.find(labRecord, 'personId', person.id)).find(
      ({ labId, collectionDate }) => labId && labId === typed.labId && collectionDate === typed.collectionDate,
    );
    const isSameHome = specimen && specimen.facilityId === (facilityId ?? specimen.facilityId);
    const chosen = isSameHome ? { facilityId: specimen.facilityId } : { caseId: edits.caseId, facilityId };
    const lab = mergeEdit(blankLab(id, person, await workplaceOf(person, chosen, context)), typed);
    const { labResults } = await readLists(context.store, 'labResults');
    if (automatic && wasPerformed(lab.result, labResults))
      lab.labId = await automaticLabId('single', id, zone, context);
    await saveLab(lab, undefined, context);
  },
});

export const updateLab = defineCommand({
  ...onLab,
  name: 'lab.update',
  summary: 'Edit, link or unlink a lab result',
  route: { method: 'PUT', path: '/api/labs/:id' },
  input: labEdits.extend({
    id: recordId,
    personId: recordId.optional().describe('It must be the one that it has'),
    from: startingValues,
  }),
  async run({ id, personId, from, ...edits }, context) {
    const before = await context.store.requireUndeleted(labRecord, id);
    check({
      personId:
        personId &&
        personId !== before.personId &&
        'A result cannot move to another person. Delete it, and record it again',
    });
    const typed = inDays(edits, await zoneAmong(ownAndFollowed(before), context));
    const lab = mergeEdit(before, typed, from, {
      oneOfEach: { susceptibilities: 'medicationId' },
      // A resistance would be dropped from a result that a colleague has made Negative.
      whole: [Object.keys(countFields.shape), ['result', 'resistance']],
      related: [FINDING, ['collectionDate', 'cultureDate']],
      noteSeen: context.noteSeen,
    });
    await saveLab(lab, before, context);
  },
});

export const deleteLab = defineCommand({
  ...onLab,
  name: 'lab.delete',
  summary: 'Delete a lab result',
  route: { method: 'DELETE', path: '/api/labs/:id' },
  input: deletion,
  async run(input, context) {
    const lab = await softDelete(context.store, labRecord, input);
    if (lab?.acknowledged)
      await context.store.update(labRecord, { ...lab, active: false, unreadSince: context.enteredAt });
    if (lab?.caseId) await evidenceChanged(lab.caseId, context);
  },
});
