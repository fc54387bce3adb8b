import { z } from 'zod';
import { symptomRow, symptomRowSchema } from '../../domain/cases/case-row';
import { defineQuery } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { named, offered, type ListEntry } from '../../domain/lists/pick-lists';
import { readReference } from '../../domain/reference/reference';

const everyones = { right: appRights.use, input: z.object({}) } as const;

const choices = (entries: readonly ListEntry[]): z.infer<typeof named>[] =>
  offered(entries).map(({ id, displayText }) => ({ id, displayText }));

export const handHygieneSettings = defineQuery({
  ...everyones,
  name: 'observations.settings',
  summary: 'Worker types, moments and custom types. They are the same for every facility',
  route: { method: 'GET', path: '/api/handhygiene/settings' },
  output: z.object({ workers: z.array(named), moments: z.array(named), customTypes: z.array(named) }),
  async run(_, { store }) {
    const { workerTypes, moments, customTypes } = await readReference(store);
    return { workers: choices(workerTypes), moments: choices(moments), customTypes: choices(customTypes) };
  },
});

export const infectionSites = defineQuery({
  ...everyones,
  name: 'cases.sites',
  summary: 'Infection sites',
  route: { method: 'GET', path: '/api/symptoms/0/classtypes' },
  output: z.array(
    named.extend({
      type: z.string(),
      subTypes: z.array(z.string()),
      requireSymptoms: z.boolean(),
      allowedToMobile: z.boolean(),
    }),
  ),
  run: async (_, { store }) =>
    offered((await readReference(store)).sites).map(({ id, displayText, subTypes, requireSymptoms }) => ({
      id,
      type: displayText,
      displayText,
      subTypes,
      requireSymptoms,
      // One app serves desk and tablet, so every site is offered on both.
      allowedToMobile: true,
    })),
});

export const symptomCatalogue = defineQuery({
  ...everyones,
  name: 'cases.symptoms',
  summary: 'Every symptom, archived ones included',
  route: { method: 'GET', path: '/api/symptoms/all' },
  output: z.array(symptomRowSchema),
  async run(_, { store }) {
    const { symptoms, sites } = await readReference(store);
    return symptoms.toSorted((a, b) => a.siteId - b.siteId).map((symptom) => symptomRow(symptom, sites));
  },
});

export const precautionCatalogue = defineQuery({
  ...everyones,
  name: 'precautions.catalogue',
  summary: 'The kinds of precaution',
  route: { method: 'GET', path: '/api/precautions/config' },
  output: z.array(named),
  run: async (_, { store }) => choices((await readReference(store)).precautionTypes),
});
