import { z } from 'zod';
import { draftSchema, fromTemplates, prepareDraft } from '../../domain/action-plans/draft';
import { updatePlan } from '../../domain/action-plans/plan-commands';
import { getPlan } from '../../domain/action-plans/plan-queries';
import { planRights } from '../../domain/action-plans/rights';
import { defineCall } from '../../domain/core/call';
import { recordId } from '../../domain/core/fields';
import { checksum } from '../../domain/core/staged-store';
import { occasionAt, perform } from '../commits/executor';
import { serveCall } from '../http/call-routes';
import { readAs } from '../http/serve-query';
import { readModel } from '../language-model/model';
import { writerOf } from '../language-model/prompts';

const generatePlan = defineCall({
  name: 'plans.generate',
  summary: "Draft a plan's text, with the language model if one is set",
  right: planRights.modify,
  route: { method: 'POST', path: '/api/compliance/generate/:id' },
  input: z.object({
    id: recordId,
    overwrite: z.boolean().default(false).describe('Without it, the draft is stored only in a plan with no text'),
  }),
  output: draftSchema.extend({ name: z.string(), facility: z.string(), stored: z.boolean() }),
});

export const generateCall = serveCall(generatePlan, async ({ id, overwrite }, context) => {
  const { database, user, now } = context;
  const [{ name, facility, actionplantext }, draft] = await readAs(context, async (reading) => {
    const plan = await getPlan.run({ id }, reading);
    return [
      plan,
      await prepareDraft({ facilityIds: [plan.facilityId], deficiencies: plan.deficiencies }, reading),
    ] as const;
  });
  const model = await database.read(readModel);
  const [summary, draftedBy] = [
    await draft(model ? writerOf(model) : fromTemplates),
    model ? 'model' : 'templates',
  ] as const;
  const stored = overwrite || actionplantext === '';
  const change = { id, actionplantext: summary, draftedBy, seenText: checksum(actionplantext) };
  if (stored) await database.write((sql) => perform(sql, updatePlan, change, occasionAt(user, now())));
  return { summary, draftedBy, name, facility, stored };
});
