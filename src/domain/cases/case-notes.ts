import { z } from 'zod';
import { caseRecord, requireCase } from '../case-record/case';
import { defineCommand } from '../core/command';
import { newId, recordId, requiredText } from '../core/fields';
import { NOTE_LIMITS, noteRecord } from '../notes/note';
import { deletingNote, onNote } from '../notes/person-notes';
import { filedWith } from '../people/about-person';
import { caseRights } from '../people/rights';

export const addCaseNote = defineCommand({
  ...onNote,
  name: 'case.addNote',
  summary: 'Add a note to a case',
  right: caseRights.modify,
  route: { method: 'POST', path: '/api/symptomDetail/new/note' },
  input: z.object({ id: newId, refId: recordId.describe('The case'), content: requiredText(NOTE_LIMITS.case) }),
  async run({ id, refId, content }, { store }) {
    const infection = await requireCase(store, refId);
    await store.insert(noteRecord, { id, ...filedWith(infection), caseId: infection.id, content });
    await store.update(caseRecord, infection);
  },
});

export const deleteCaseNote = defineCommand({
  ...deletingNote,
  name: 'case.deleteNote',
  summary: 'Delete a note from a case',
  right: caseRights.modify,
  route: { method: 'POST', path: '/api/symptomDetail/delete/note' },
});
