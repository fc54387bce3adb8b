import { z } from 'zod';
import { symptomRow, symptomRowSchema } from '../../domain/cases/case-row';
import { listId } from '../../domain/core/fields';
import { defineQuery, type Query } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { named, offered, siteRecord, type ListEntry } from '../../domain/lists/pick-lists';
import { readEntries } from '../../domain/lists/storage';
import { readReference } from '../../domain/reference/reference';
import { forEveryone } from './routes';

const choices = (entries: readonly ListEntry[]): z.infer<typeof named>[] =>
  offered(entries).map(({ id, displayText }) => ({ id, displayText }));

const handHygieneSettings = defineQuery({
  ...forEveryone(
    'observations.settings',
    '/api/handhygiene/settings',
    'Worker types, moments and custom types. They are the same for every facility',
  ),
  output: z.object({ workers: z.array(named), moments: z.array(named), customTypes: z.array(named) }),
  async run(_, { store }) {
    const { workerTypes, moments, customTypes } = await readReference(store);
    return { workers: choices(workerTypes), moments: choices(moments), customTypes: choices(customTypes) };
  },
});

const infectionSites = defineQuery({
  ...forEveryone('cases.sites', '/api/symptoms/0/classtypes', 'Infection sites'),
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

const symptomCatalogue = defineQuery({
  ...forEveryone('cases.symptoms', '/api/symptoms/all', 'Every symptom, archived ones included'),
  output: z.array(symptomRowSchema),
  async run(_, { store }) {
    const { symptoms, sites } = await readReference(store);
    return symptoms.toSorted((a, b) => a.siteId - b.siteId).map((symptom) => symptomRow(symptom, sites));
  },
});

const precautionCatalogue = defineQuery({
  ...forEveryone('precautions.catalogue', '/api/precautions/config', 'The kinds of precaution'),
  output: z.array(named),
  run: async (_, { store }) => choices((await readReference(store)).precautionTypes),
});

/** Older clients read `name`, and newer ones `displayText`. */
const catalogueEntry = named.extend({ name: z.string() });

const organismCatalogue = defineQuery({
  ...forEveryone('organisms.catalogue', '/api/organisms', 'The organisms on offer'),
  output: z.object({ _embedded: z.object({ organisms: z.array(catalogueEntry) }) }),
  async run(_, { store }) {
    const entries = offered(await readEntries(store, 'organisms'));
    return { _embedded: { organisms: entries.map(({ id, displayText }) => ({ id, displayText, name: displayText })) } };
  },
});

const treatmentCatalogue = defineQuery({
  ...forEveryone('treatments.catalogue', '/api/treatments', 'The medications on offer'),
  output: z.object({
    _embedded: z.object({ treatments: z.array(catalogueEntry.extend({ classification: z.string() })) }),
  }),
  async run(_, { store }) {
    const treatments = offered(await readEntries(store, 'medications')).map(
      ({ id, displayText, classification = '' }) => ({ id, displayText, name: displayText, classification }),
    );
    return { _embedded: { treatments } };
  },
});

const customSymptoms = defineQuery({
  name: 'cases.customSymptoms',
  summary: "An infection site's custom symptoms",
  right: appRights.use,
  route: { method: 'GET', path: '/api/customsypmtoms/infectionsite/:id' },
  input: z.object({ id: listId }),
  output: z.array(named.extend({ classType: z.string(), custom: z.literal(true) })),
  async run(input, { store }) {
    const site = found(await store.get(siteRecord, input.id));
    return offered(await readEntries(store, 'customSymptoms'))
      .filter(({ siteId }) => siteId === site.id)
      .map(({ id, displayText }) => ({ id, displayText, classType: site.displayText, custom: true as const }));
  },
});

export const pickListAdapters: Query[] = [
  handHygieneSettings,
  infectionSites,
  symptomCatalogue,
  precautionCatalogue,
  organismCatalogue,
  treatmentCatalogue,
  customSymptoms,
];
