import { z } from 'zod';
import { draftWithModel, prepareDraft } from '../../domain/action-plans/draft';
import { interpretWithModel } from '../../domain/assistant/chart-commands';
import { readVocabulary } from '../../domain/assistant/chart-terms/vocabulary';
import { getModel, modelFields, modelStatus, removeModel, saveModel } from '../../domain/assistant/language-model';
import { invalid, Problem } from '../../domain/core/problem';
import { keepService, serveCall, type CallContext, type ServedCall } from '../http/call-routes';
import { readAs } from '../http/serve-query';
import { ask, readModel, type Model } from './model';
import { interpret, writerOf } from './prompts';

async function requireModel({ database }: CallContext): Promise<Model> {
  const model = await database.read(readModel);
  if (!model) throw new Problem('model-failed', { detail: 'No language model is set.' });
  return model;
}

/** Each reply goes through `modelFields`, which leaves the key out. */
export const modelCalls: ServedCall[] = [
  serveCall(getModel, async (_, { database }) => ({
    model: modelFields.safeParse(await database.read(readModel)).data ?? null,
  })),

  serveCall(modelStatus, async (_, { database }) => ({ available: Boolean(await database.read(readModel)) })),

  serveCall(saveModel, async (input, context) => {
    const stored = await context.database.read(readModel);
    // Pointing at another address must not be a way to have the stored key sent there.
    const model = { ...input, key: input.key || (stored?.address === input.address ? stored.key : '') };
    const test = 'This is a test of the connection. Answer {"ready": true}.';
    await ask(model, test, {}, z.object({ ready: z.boolean() })).catch((error: Error) => {
      throw invalid({ address: error.message });
    });
    await keepService('language-model', model, saveModel.name, context);
    return { model: modelFields.parse(model) };
  }),

  serveCall(removeModel, async (_, context) => {
    await keepService('language-model', undefined, removeModel.name, context);
    return { model: null };
  }),

  serveCall(draftWithModel, async (input, context) => {
    const draft = await readAs(context, (reading) => prepareDraft(input, reading));
    return { summary: await draft(writerOf(await requireModel(context))), draftedBy: 'model' as const };
  }),

  serveCall(interpretWithModel, async ({ description, message }, context) => {
    const vocabulary = await readAs(context, (reading) => readVocabulary(reading.store, reading.user, reading.now));
    return { description: await interpret(await requireModel(context), message, description, vocabulary) };
  }),
];
