import { z } from 'zod';
import { listChoice } from '../core/fields';
import { invalid } from '../core/problem';
import { chosen, NOT_IN_LIST } from '../lists/pick-lists';
import { secondsSchema } from '../practice/sighting-rules';
import { STATUSES } from '../practice/tally';
import { stepsIn, type Checklist, type Step } from './checklist';
import { isTimed, stepStatus, type Answer, type Answered, type Responses } from './ppe-audit';

/** An audit's answers as API clients send and read them: sections of questions, each with a response. */

const OPTIONS = [
  { id: 1, label: 'Yes' },
  { id: 2, label: 'No' },
  { id: 3, label: 'Not Observed' },
] as const;

const secondsOrText = z.preprocess(
  (value) => (typeof value === 'string' ? (value.trim() === '' ? null : Number(value)) : value),
  secondsSchema,
);

const responseInput = z.object({
  label: z.enum(['Yes', 'No', 'Incomplete', 'Not Observed', 'Missed']).nullish(),
  optionId: z.literal([1, 2, 3]).nullish(),
  meta: z.object({ label: z.enum(['Rub', 'Wash', 'Missed']).nullish(), value: secondsOrText.optional() }).nullish(),
});

export const sectionsInput = z
  .array(
    z.object({
      name: listChoice,
      questions: z.array(z.object({ observationPoint: listChoice, response: responseInput.nullish() })).max(200),
    }),
  )
  .max(50);

function answerIn(response: z.output<typeof responseInput> | null | undefined): Answer | undefined {
  const byOption = OPTIONS.find(({ id }) => id === response?.optionId)?.label;
  const [label = 'Not Observed', method] = [response?.label ?? byOption, response?.meta?.label];
  const byLabel = label === 'Missed' ? 'No' : label === 'Incomplete' ? 'Yes' : label;
  if (byOption && byOption !== byLabel) return undefined;
  if (byLabel !== 'Yes') return byLabel;
  if (method === 'Missed') return 'No';
  const timed = typeof response?.meta?.value === 'number';
  return label === 'Incomplete' && !(method && timed) ? 'Incomplete' : (method ?? 'Yes');
}

export function readSections(sections: z.output<typeof sectionsInput>, { forms, steps }: Checklist): Responses {
  const read: Responses = { answers: {}, seconds: {} };
  for (const [at, { name, questions }] of sections.entries()) {
    const form = chosen(forms, name);
    if (!form) throw invalid({ [`sections.${at}.name`]: NOT_IN_LIST });
    for (const [row, { observationPoint, response }] of questions.entries()) {
      const path = `sections.${at}.questions.${row}`;
      const [step, answer] = [chosen(stepsIn(steps, form), observationPoint), answerIn(response)];
      if (!step) throw invalid({ [`${path}.observationPoint`]: NOT_IN_LIST });
      if (step.id in read.answers) throw invalid({ [`${path}.observationPoint`]: 'This step is answered twice' });
      if (!answer) throw invalid({ [`${path}.response`]: 'Its label and optionId disagree' });
      read.answers[step.id] = answer;
      read.seconds[step.id] = response?.meta?.value ?? null;
    }
  }
  return read;
}

export const questionSchema = z.object({
  id: z.int(),
  observationPoint: z.string(),
  tag: z.literal('HH').nullable(),
  options: z.array(z.object({ id: z.int(), label: z.string() })),
});

export function questionOf({ id, displayText, handHygiene }: Step): z.infer<typeof questionSchema> {
  return { id, observationPoint: displayText, tag: handHygiene ? 'HH' : null, options: [...OPTIONS] };
}

export const sectionsSchema = z.array(
  z.object({
    name: z.string(),
    questions: z.array(
      questionSchema.extend({
        response: z.object({
          label: z.string(),
          optionId: z.int(),
          meta: z.object({ label: z.string(), value: z.number().nullable() }).optional(),
        }),
        status: z.enum(STATUSES).nullable(),
      }),
    ),
  }),
);

export function sectionsOf(audit: Answered, { forms, steps }: Checklist): z.infer<typeof sectionsSchema> {
  const asked = steps.filter(({ id, archived }) => !archived || id in audit.answers);
  return forms
    .map((form) => ({
      name: form.displayText,
      questions: stepsIn(asked, form).map((step) => {
        const answer = audit.answers[step.id] ?? 'Not Observed';
        const response = isTimed(answer)
          ? { label: 'Yes', optionId: 1, meta: { label: answer, value: audit.seconds[step.id] ?? null } }
          : { label: answer, optionId: OPTIONS.find(({ label }) => label === answer)?.id ?? 1 };
        return { ...questionOf(step), response, status: stepStatus(audit, step.id) };
      }),
    }))
    .filter(({ questions }) => questions.length > 0);
}
