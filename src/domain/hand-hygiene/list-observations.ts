import { z } from 'zod';
import { compareNaturally } from '../core/matching';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { compareText } from '../core/store';
import { readReference } from '../organization/reference';
import { tally, tallySchema } from './compliance';
import { observationRecord } from './observation';
import { filterWireNames, findObservations, observationFilter } from './observation-filter';
import { observationRowMaker, observationRowSchema } from './observation-row';

export const listObservations = defineQuery({
  name: 'observations.list',
  summary: 'Hand hygiene observations, newest first',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/observations', names: filterWireNames },
  input: observationFilter.extend(pagingInput(10)),
  output: pageSchema(observationRowSchema).extend({ tally: tallySchema.describe('Of every page') }),
  async run(input, { store }) {
    const reference = await readReference(store);
    const observations = (await findObservations(store, input, reference)).toSorted(
      (a, b) => b.collectionDate - a.collectionDate || compareText(b.id, a.id),
    );
    return { ...pageOf(observations, input, observationRowMaker(reference)), tally: tally(observations) };
  },
});

export const listObservers = defineQuery({
  name: 'observations.observers',
  summary: 'The names of everyone who has observed',
  right: 'observation.read',
  route: { method: 'GET', path: '/api/hh/observers' },
  input: z.object({}),
  output: z.array(z.string()),
  async run(_, { store }) {
    const observations = (await store.all(observationRecord)).filter((observation) => observation.active);
    return [...new Set(observations.map((observation) => observation.observerName))].toSorted(compareNaturally);
  },
});
