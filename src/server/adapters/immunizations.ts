import { z } from 'zod';
import { defineQuery, type Query } from '../../domain/core/query';
import { immunizationRowSchema } from '../../domain/immunizations/immunization';
import { immunizationFilter, listImmunizations } from '../../domain/immunizations/list-immunizations';
import { namesOnOffer } from '../../domain/lists/storage';
import { personRights } from '../../domain/people/rights';
import { forEveryone } from './routes';

const names = z.array(z.string());

const immunizationConfig = defineQuery({
  ...forEveryone('immunizations.config', '/api/immunization/config', 'The pick lists of an immunization'),
  output: z.object({ descriptions: names, vaccineTypes: names, locations: names, declinedReasons: names }),
  run: async (_, { store }) => ({
    descriptions: await namesOnOffer(store, 'immunizationTypes'),
    vaccineTypes: await namesOnOffer(store, 'vaccines'),
    locations: await namesOnOffer(store, 'immunizationLocations'),
    declinedReasons: await namesOnOffer(store, 'declinedReasons'),
  }),
});

const immunizationRows = defineQuery({
  name: 'immunizations.export',
  summary: 'Every matching immunization, with no limit',
  right: personRights.read,
  route: { method: 'GET', path: '/api/immunization/export' },
  input: immunizationFilter,
  output: z.array(immunizationRowSchema),
  shows: (rows) => rows.map((row) => row.personId),
  run: async (filter, context) =>
    (await listImmunizations.run({ ...filter, page: 1, size: Number.MAX_SAFE_INTEGER }, context)).content,
});

export const immunizationAdapters: Query[] = [immunizationConfig, immunizationRows];
