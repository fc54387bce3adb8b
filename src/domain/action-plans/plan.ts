import { z } from 'zod';
import type { Occasion } from '../core/command';
import { calendarDate, listId, optionalText, recordId, requiredText } from '../core/fields';
import { defineRecord, type RecordOf } from '../core/record';
import { fileHash } from '../sync/files';
import { planRights } from './rights';

export const progressLabels = {
  NEW: 'New',
  IN_PROGRESS: 'In Progress',
  UNDER_REVIEW: 'Under Review',
  COMPLETED: 'Completed',
} as const;

export type Progress = keyof typeof progressLabels;
export const PROGRESSES = Object.keys(progressLabels) as [Progress];

/** Forms send it in words. */
export const progressInput = z.preprocess(
  (sent) =>
    typeof sent === 'string' ? sent.trim().toUpperCase().replace('REVIEWING', 'UNDER REVIEW').replace(' ', '_') : sent,
  z.enum(PROGRESSES),
);

export const SEVERITIES = ['Low', 'Medium', 'High'] as const;
export const LONGEST_PLAN = 500_000;
export const LONGEST_FINDING = 5000;
export const MOST_DEFICIENCIES = 200;

export const author = z.enum(['templates', 'model']);

export const planSchema = z.object({
  id: recordId,
  name: requiredText(250),
  facilityId: listId,
  assignedTo: requiredText(250),
  status: z.boolean().describe('Active or inactive'),
  progress: z.enum(PROGRESSES),
  resolutionDate: calendarDate.nullable().describe('The day on which it was set to Completed'),
  file: fileHash.nullable().describe('The inspection report'),
  fileProblem: z.string().nullable().describe('Why the report could not be read'),
  actionplantext: z.string(),
  draftedBy: author.nullable().describe('What wrote the first draft of the text'),
  earlierTexts: z.array(
    z.object({
      text: z.string(),
      draftedBy: author.nullable(),
      replaced: z.string(),
      replacedBy: z.string(),
      unseen: z.boolean().describe('Whoever replaced it had not seen it'),
    }),
  ),
  active: z.boolean().describe('False once deleted'),
});

export type PlanFields = z.infer<typeof planSchema>;

export const planRecord = defineRecord({
  kind: 'actionPlan',
  label: 'Action plan',
  schema: planSchema,
  right: planRights.read,
  facilities: (plan) => [plan.facilityId],
  files: (plan) => (plan.file && plan.active ? [plan.file] : []),
});

export type Plan = RecordOf<typeof planRecord>;

const TEXTS_KEPT = 10;

/** The plan's earlier texts, once its present one has been replaced. */
export function keepingText(
  plan: PlanFields,
  { enteredAt, user }: Occasion,
  unseen = false,
): PlanFields['earlierTexts'] {
  const { actionplantext: text, draftedBy, earlierTexts } = plan;
  const earlier = { text, draftedBy, replaced: enteredAt, replacedBy: user.username, unseen };
  return text ? [earlier, ...earlierTexts].slice(0, TEXTS_KEPT) : earlierTexts;
}

export const deficiencyFields = z.object({
  deficiencyType: requiredText(250).describe('The regulation cited'),
  description: optionalText(LONGEST_FINDING),
  severityLevel: z.enum(SEVERITIES),
  scopeSeverity: z
    .string()
    .regex(/^[A-L]$/, 'Use a letter from A to L')
    .nullable(),
  correction: optionalText(LONGEST_FINDING),
  owner: optionalText(250),
  dueDate: calendarDate.nullable(),
  proposed: z.boolean().describe('It was read from the report, and nobody has reviewed it'),
});

export type DeficiencyFields = z.infer<typeof deficiencyFields>;

export const blankDeficiency: DeficiencyFields = {
  deficiencyType: '',
  description: null,
  severityLevel: 'Low',
  scopeSeverity: null,
  correction: null,
  owner: null,
  dueDate: null,
  proposed: false,
};

export const deficiencySchema = deficiencyFields.extend({
  id: recordId,
  complianceReportId: recordId,
  facilityId: listId,
  position: z.int(),
  active: z.boolean(),
});

export const deficiencyRecord = defineRecord({
  kind: 'deficiency',
  label: 'Deficiency',
  schema: deficiencySchema,
  right: planRights.read,
  indexes: ['complianceReportId'],
  facilities: (deficiency) => [deficiency.facilityId],
});

export type Deficiency = RecordOf<typeof deficiencyRecord>;

export function describeSeverity({
  severityLevel,
  scopeSeverity,
}: Pick<DeficiencyFields, 'severityLevel' | 'scopeSeverity'>): string {
  return scopeSeverity ? `${severityLevel} (${scopeSeverity})` : severityLevel;
}
