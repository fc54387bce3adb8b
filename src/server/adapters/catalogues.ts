import { z } from 'zod';
import { listId } from '../../domain/core/fields';
import { defineQuery } from '../../domain/core/query';
import { appRights } from '../../domain/core/rights';
import { found } from '../../domain/core/store';
import { named, offered, siteRecord } from '../../domain/lists/pick-lists';
import { readEntries } from '../../domain/lists/storage';

/** Older clients read `name`, and newer ones `displayText`. */
const catalogueEntry = named.extend({ name: z.string() });

export const organismCatalogue = defineQuery({
  name: 'organisms.catalogue',
  summary: 'The organisms on offer',
  right: appRights.use,
  route: { method: 'GET', path: '/api/organisms' },
  input: z.object({}),
  output: z.object({ _embedded: z.object({ organisms: z.array(catalogueEntry) }) }),
  async run(_, { store }) {
    const entries = offered(await readEntries(store, 'organisms'));
    return { _embedded: { organisms: entries.map(({ id, displayText }) => ({ id, displayText, name: displayText })) } };
  },
});

export const treatmentCatalogue = defineQuery({
  name: 'treatments.catalogue',
  summary: 'The medications on offer',
  right: appRights.use,
  route: { method: 'GET', path: '/api/treatments' },
  input: z.object({}),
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

export const customSymptoms = defineQuery({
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
