import { z } from 'zod';
import { recordId } from '../core/fields';
import { stampsSchema } from '../core/record';
import { compareText, type Reader } from '../core/store';
import { aboutPersonSchema, defineRecordAboutPerson, undeleted } from '../people/about-person';

export const NOTE_LIMITS = { case: 1000, person: 10_000 };

/** A note on a case, or, with no case, on the person. Notes are never edited, so two people's cannot clash. */
const noteSchema = aboutPersonSchema.extend({ caseId: recordId.nullable(), content: z.string() });

export const noteRecord = defineRecordAboutPerson({
  kind: 'note',
  schema: noteSchema,
  right: 'person.read',
  indexes: ['personId', 'caseId'],
});

export const noteRowSchema = noteSchema.extend(stampsSchema.shape).extend({ refId: z.string() });
export type NoteRow = z.infer<typeof noteRowSchema>;

/** Newest first. A person's notes leave out those on their cases. */
export async function readNotes(store: Reader, index: 'personId' | 'caseId', refId: string): Promise<NoteRow[]> {
  return undeleted(await store.find(noteRecord, index, refId))
    .filter(({ caseId }) => index === 'caseId' || caseId === null)
    .map((note) => ({ ...note, refId }))
    .toSorted((a, b) => compareText(b.created, a.created) || compareText(b.id, a.id));
}
