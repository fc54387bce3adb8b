import { z } from 'zod';
import { calendarDate, derivedId, listId, recordId } from '../core/fields';
import { stampsSchema, type RecordOf } from '../core/record';
import { compareText, type Reader } from '../core/store';
import { labRights } from '../labs/rights';
import { aboutPersonSchema, defineRecordAboutPerson, undeleted } from '../people/about-person';

export const actionLabels = {
  case: 'Case opened',
  link: 'Followed in its case',
  carrier: 'Recorded as a carrier',
  precautions: 'On precautions',
  none: 'No action',
} as const;

export type Action = keyof typeof actionLabels;

const acknowledgementSchema = aboutPersonSchema.extend({
  resultId: recordId,
  resisted: z
    .object({ treatmentId: recordId, medicationId: listId })
    .nullable()
    .describe('If it answers a treatment that the organism resists, and not the result itself'),
  finding: z.string().describe('What the inbox said of it then'),
  versionRead: z.string().nullable().describe('Of the result, as it was read'),
  byFormerHome: z.boolean().optional().describe('It answers only for a home that they had left'),
  actions: z.array(z.enum(Object.keys(actionLabels) as [Action])),
  reason: z.string().nullable(),
  by: z.string().describe('The name of who acknowledged it. `created` says when'),
  date: calendarDate,
});

export const storedAcknowledgementSchema = acknowledgementSchema.extend(stampsSchema.shape);

/** Each person's is a record of its own, so two at once never clash. */
export const acknowledgementRecord = defineRecordAboutPerson({
  kind: 'acknowledgement',
  label: 'Acknowledgement',
  schema: acknowledgementSchema,
  right: labRights.read,
  indexes: ['resultId', 'date'],
  uncounted: true,
});

export type Acknowledgement = RecordOf<typeof acknowledgementRecord>;

/** Those of the result itself, newest first. */
export async function answersTo(resultId: string, store: Reader): Promise<Acknowledgement[]> {
  const all = undeleted(await store.find(acknowledgementRecord, 'resultId', resultId));
  return all.filter(({ resisted }) => !resisted).toSorted((a, b) => compareText(b.created, a.created));
}

export function formerHomeHasRead(answers: readonly Acknowledgement[], version: string): boolean {
  return answers.some(({ byFormerHome, versionRead }) => byFormerHome && versionRead === version);
}

/** Of the acknowledgement that opened this case. */
export const idOfOpening = (caseId: string): string => derivedId(caseId, 'acknowledgement');

/** Whether it left something behind that rests on the result. */
export function changedCare({ actions }: Pick<Acknowledgement, 'actions'>): boolean {
  return actions.some((action) => action !== 'none' && action !== 'link');
}

export function describeActions({ actions, reason }: Pick<Acknowledgement, 'actions' | 'reason'>): string {
  return [actions.map((action) => actionLabels[action]).join('. '), reason].filter(Boolean).join(': ');
}
