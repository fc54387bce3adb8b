import { z } from 'zod';
import { defineCall } from '../core/call';
import { requiredText, serviceAddress } from '../core/fields';
import { setupRights } from '../core/rights';
import { caseRights } from '../people/rights';

export const LONGEST_WAIT_SECONDS = 300;

export const modelFields = z.object({
  address: serviceAddress('http://127.0.0.1:11434/v1').describe('The base of an OpenAI-compatible API'),
  model: requiredText(250),
  timeoutSeconds: z.int().min(1).max(LONGEST_WAIT_SECONDS).default(120).describe('For each answer'),
});

export type ModelFields = z.infer<typeof modelFields>;

const PATH = '/api/ai/model';
const managing = { right: setupRights.manage, output: z.object({ model: modelFields.nullable() }) } as const;

export const getModel = defineCall({
  ...managing,
  name: 'languageModel.get',
  summary: 'The language model, without its key',
  route: { method: 'GET', path: PATH },
  input: z.object({}),
});

export const saveModel = defineCall({
  ...managing,
  name: 'languageModel.save',
  summary: 'Set the language model, once it has answered a test',
  route: { method: 'PUT', path: PATH },
  input: modelFields.extend({
    key: z.string().trim().max(2000).default('').describe('Blank keeps the key of the same address'),
  }),
});

export const removeModel = defineCall({
  ...managing,
  name: 'languageModel.remove',
  summary: 'Stop using a language model, and forget its key',
  route: { method: 'DELETE', path: PATH },
  input: z.object({}),
});

export const modelStatus = defineCall({
  name: 'languageModel.status',
  summary: 'Whether a language model is set',
  right: caseRights.read,
  route: { method: 'GET', path: `${PATH}/status` },
  input: z.object({}),
  output: z.object({ available: z.boolean() }),
});
