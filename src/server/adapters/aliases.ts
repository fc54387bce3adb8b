import { z } from 'zod';
import { defineQuery, type Query } from '../../domain/core/query';
import { listObservers } from '../../domain/hand-hygiene/list-observations';
import { servedPeople } from './served-person';

const { sortBy, page, size } = servedPeople.input.shape;

export const aliases: Query[] = [
  {
    ...listObservers,
    name: 'observations.observersAlias',
    route: { method: 'GET', path: '/api/handhygiene/observers' },
  },
  defineQuery({
    ...servedPeople,
    name: 'people.searchAlias',
    route: { method: 'GET', path: '/api/clients/list/unit/0/page/:n' },
    input: servedPeople.input
      .omit({ sortBy: true, page: true })
      .extend({ n: page.unwrap(), sort: sortBy, size: z.prefault(size.unwrap(), 30) }),
    run: ({ n, sort, ...filter }, context) => servedPeople.run({ ...filter, page: n, sortBy: sort }, context),
  }),
];
