import { z } from 'zod';
import { listId, optionalText } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { can } from '../core/rights';
import type { User } from '../core/user';
import { INTERVAL_NOTE, type PracticeWords } from '../practice/practice-words';
import { sightingSchema } from '../practice/sighting';
import { secondsSchema, type Thresholds } from '../practice/sighting-rules';
import { timedStatus, type Status } from '../practice/tally';
import { minimumSecondsSchema } from '../settings/settings';
import { ppeRights } from './rights';

/** Rub and Wash are a Yes to a hand hygiene step. Incomplete is a Yes that another program judged too short. */
export const ANSWERS = ['Yes', 'Rub', 'Wash', 'Incomplete', 'No', 'Not Observed'] as const;
export type Answer = (typeof ANSWERS)[number];

export const isTimed = (answer: Answer | undefined): answer is 'Rub' | 'Wash' => answer === 'Rub' || answer === 'Wash';

export const PPE_COMMENT_LIMIT = 1000;

const stepId = z.string().regex(/^[1-9]\d{0,8}$/);

export const ppeAuditSchema = sightingSchema.extend({
  auditTypeId: listId,
  answers: z.record(stepId, z.enum(ANSWERS)).describe("By the step's id. A step that is absent was not observed"),
  seconds: z.record(stepId, secondsSchema).describe("By the step's id, for each Rub or Wash that was timed"),
  /** Those in force when it was made. */
  minimumSeconds: minimumSecondsSchema,
  comments: optionalText(PPE_COMMENT_LIMIT),
  active: z.boolean(),
});

export function mayReadComments(user: User, { createdBy }: { createdBy: string }): boolean {
  return can(user, ppeRights.readComments) || createdBy === user.username;
}

export const ppeAuditRecord = defineRecord({
  kind: 'ppeAudit',
  label: 'PPE audit',
  schema: ppeAuditSchema,
  right: ppeRights.read,
  indexes: ['date'],
  facilities: (audit) => [audit.facilityId],
  view: (audit, user) => (mayReadComments(user, audit) ? audit : { ...audit, comments: null }),
});

export type PpeAudit = RecordOf<typeof ppeAuditRecord>;
export type Responses = Pick<PpeAudit, 'answers' | 'seconds'>;
export type Answered = Responses & Pick<PpeAudit, 'minimumSeconds'>;

export const NO_ANSWER =
  'Answer at least one step with Yes or No. An audit in which nothing was observed cannot be saved';

/** An audit without one counts in no figure. */
export function hasAnswer({ answers }: Pick<Answered, 'answers'>): boolean {
  return Object.values(answers).some((answer) => answer !== 'Not Observed');
}

/** Null for a step that was not observed, which never counts. */
export function stepStatus(audit: Answered, step: number | string, criteria?: Partial<Thresholds>): Status | null {
  const answer = audit.answers[step] ?? 'Not Observed';
  if (isTimed(answer))
    return timedStatus(audit.seconds[step] ?? null, criteria?.[answer] ?? audit.minimumSeconds[answer]);
  return ({ Yes: 'complete', Incomplete: 'incomplete', No: 'missed', 'Not Observed': null } as const)[answer];
}

/** Such as "Yes: Rub, 8 s (Non-Compliant)". */
export function describeAnswer(audit: Answered, step: number): string {
  const [answer = 'Not Observed', seconds] = [audit.answers[step], audit.seconds[step]];
  if (!isTimed(answer)) return answer;
  return `Yes: ${answer}${typeof seconds === 'number' ? `, ${seconds} s` : ''}${stepStatus(audit, step) === 'incomplete' ? ' (Non-Compliant)' : ''}`;
}

export const scoreSchema = z.object({
  yes: z.int().describe('Those that were too short included'),
  incomplete: z.int(),
  no: z.int(),
  score: z.int().nullable().describe('yes / (yes + no), in whole percent; null when nothing counted'),
});

export function scoreOf(audit: Answered, criteria?: Partial<Thresholds>): z.infer<typeof scoreSchema> {
  const statuses = Object.keys(audit.answers).map((step) => stepStatus(audit, step, criteria));
  const count = (status: Status): number => statuses.filter((each) => each === status).length;
  const [yes, no] = [count('complete') + count('incomplete'), count('missed')];
  return {
    yes,
    incomplete: count('incomplete'),
    no,
    score: yes + no === 0 ? null : Math.round((100 * yes) / (yes + no)),
  };
}

export const showScore = (score: number | null): string => (score === null ? '--' : `${score}%`);

export const ppe: PracticeWords = {
  title: 'PPE Compliance',
  counts: 'observed step',
  done: 'done',
  statusLabels: { complete: 'Yes', incomplete: 'Incomplete', missed: 'No' },
  notes: [
    'Each step of an audit counts once, and a step that was not observed never counts. Compliance is Yes plus Incomplete, over all observed steps. Strict compliance is Yes alone.',
    'Incomplete is hand hygiene that was timed and fell short of the minimum seconds.',
    `${INTERVAL_NOTE} Steps of one audit tend to go together, so the true range is somewhat wider.`,
  ],
};
