import { z } from 'zod';
import { defineCommand, type CommandContext } from '../core/command';
import { newId, recordId, requiredText } from '../core/fields';
import { defineQuery, type QueryContext } from '../core/query';
import { found } from '../core/store';
import { softDelete } from '../edits/soft-delete';
import { about, requirePerson } from '../people/about-person';
import { readPersonRow } from '../people/person-row';
import { personRights } from '../people/rights';
import { NOTE_LIMITS, noteRecord, noteRowSchema, readNotes, type NoteRow } from './note';

/** A command on one note answers with all the notes beside it. */
export const onNote = {
  output: z.array(noteRowSchema),
  async reply({ id }: { id: string }, { store }: QueryContext): Promise<NoteRow[]> {
    const { caseId, personId } = found(await store.get(noteRecord, id));
    return caseId ? readNotes(store, 'caseId', caseId) : readNotes(store, 'personId', personId);
  },
};

export const deletingNote = {
  ...onNote,
  input: z.object({ id: recordId }),
  async run({ id }: { id: string }, { store }: CommandContext): Promise<void> {
    await softDelete(store, noteRecord, { id });
  },
};

export const addPersonNote = defineCommand({
  ...onNote,
  name: 'person.addNote',
  summary: 'Add a note on a person',
  right: personRights.modify,
  route: { method: 'POST', path: '/api/client/new/note' },
  input: z.object({ id: newId, refId: recordId.describe('The person'), content: requiredText(NOTE_LIMITS.person) }),
  async run({ id, refId, content }, { store }) {
    await store.insert(noteRecord, { ...about(await requirePerson(store, refId)), id, caseId: null, content });
  },
});

export const deletePersonNote = defineCommand({
  ...deletingNote,
  name: 'person.deleteNote',
  summary: 'Delete a note on a person',
  right: personRights.modify,
  route: { method: 'POST', path: '/api/client/delete/note' },
});

export const listPersonNotes = defineQuery({
  name: 'people.notes',
  summary: 'The notes on a person, newest first',
  right: personRights.read,
  route: { method: 'GET', path: '/api/clients/:id/notes' },
  input: z.object({ id: recordId }),
  output: onNote.output,
  shows: (notes) => notes.slice(0, 1).map((note) => note.personId),
  run: async (input, context) => readNotes(context.store, 'personId', (await readPersonRow(input, context)).id),
});
