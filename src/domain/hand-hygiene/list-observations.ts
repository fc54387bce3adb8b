import { z } from 'zod';
import { pageOf, pageSchema, pagingInput } from '../core/paging';
import { defineQuery } from '../core/query';
import { newestFirst } from '../practice/sighting-filter';
import { tally, tallySchema } from '../practice/tally';
import { readReference } from '../reference/reference';
import { distinctNames } from '../text/matching';
import { findCounted, observationFilter } from './observation-filter';
import { observationRowMaker, observationRowSchema } from './observation-row';
import { observationRights } from './rights';

export const listObservations = defineQuery({
  name: 'observations.list',
  summary: 'Hand hygiene observations, newest first',
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/observations' },
  input: observationFilter.extend(pagingInput(10)),
  output: pageSchema(observationRowSchema).extend({ tally: tallySchema.describe('Of every page') }),
  async run(input, { store }) {
    const reference = await readReference(store);
    const observations = newestFirst(await findCounted(store, input, reference));
    const rowOf = observationRowMaker(reference);
    const page = pageOf(observations, input, ({ observation, status }) => rowOf(observation, status));
    return { ...page, tally: tally(observations) };
  },
});

export const listObservers = defineQuery({
  name: 'observations.observers',
  summary: 'The names of everyone who has observed',
  right: observationRights.read,
  route: { method: 'GET', path: '/api/hh/observers' },
  input: observationFilter.pick({ start: true, end: true, facilityIds: true }),
  output: z.array(z.string()),
  async run(input, { store }) {
    const observations = await findCounted(store, observationFilter.parse(input), await readReference(store));
    return distinctNames(observations.map((observation) => observation.observerName));
  },
});
