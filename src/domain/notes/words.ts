import { field, wordsFor, type EntryWords } from '../edits/entry-words';
import { nameOf } from '../people/words';
import { whereAndWhen, type WordsContext } from '../reference/words-context';
import { noteRecord } from './note';
import { addPersonNote, deletePersonNote } from './person-notes';

export async function deletingNoteWords({ id }: { id: string }, context: WordsContext): Promise<EntryWords> {
  const note = await context.store.get(noteRecord, id);
  return {
    title: `Deleting a note on ${await nameOf(note?.personId, context)}`,
    ...whereAndWhen(note, context, 'Written', note?.created),
    fields: [],
  };
}

export const noteWords = [
  wordsFor(addPersonNote, async ({ refId }, context: WordsContext) => ({
    title: `Note on ${await nameOf(refId, context)}`,
    fields: [field.plain('text', 'content', 'Note')],
  })),
  wordsFor(deletePersonNote, deletingNoteWords),
];
