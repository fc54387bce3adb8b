import { z } from 'zod';
import { recordId } from '../core/fields';
import { stampsSchema, type RecordOf } from '../core/record';
import { compareText, type Reader } from '../core/store';
import { aboutPersonSchema, defineRecordAboutPerson, undeleted } from '../people/about-person';
import { personRights } from '../people/rights';

export const NOTE_LIMITS = { case: 1000, person: 10_000 };

/** A note on a case, or, with no case, on the person. Notes are never edited, so two people's cannot clash. */
const noteSchema = aboutPersonSchema.extend({ caseId: recordId.nullable(), content: z.string() });

export const noteRecord = defineRecordAboutPerson({
  kind: 'note',
  label: 'Note',
  schema: noteSchema,
  right: personRights.read,
  indexes: ['personId', 'caseId'],
});

export const noteRowSchema = noteSchema.extend(stampsSchema.shape).extend({ refId: z.string() });
export type NoteRow = z.infer<typeof noteRowSchema>;

/** Newest first. */
export function noteRows(notes: readonly RecordOf<typeof noteRecord>[], refId: string): NoteRow[] {
  return notes
    .map((note) => ({ ...note, refId }))
    .toSorted((a, b) => compareText(b.created, a.created) || compareText(b.id, a.id));
}

/** A person's notes leave out those on their cases. */
export async function readNotes(store: Reader, index: 'personId' | 'caseId', refId: string): Promise<NoteRow[]> {
  return noteRows(
    undeleted(await store.find(noteRecord, index, refId)).filter(({ caseId }) => index === 'caseId' || caseId === null),
    refId,
  );
}

/** A text that is too long for one note, cut at line ends where it can be, and else at spaces. */
export function inParts(text: string, limit: number): string[] {
  const whole = text.trim();
  if (whole.length <= limit) return [whole];
  const cut = ['\n', ' '].map((gap) => whole.lastIndexOf(gap, limit)).find((at) => at > 0) ?? limit;
  return [whole.slice(0, cut), ...inParts(whole.slice(cut), limit)];
}
