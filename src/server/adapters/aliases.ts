import { z } from 'zod';
import { defineQuery, type Query } from '../../domain/core/query';
import { listObservers } from '../../domain/hand-hygiene/list-observations';
import { searchPeople } from '../../domain/people/search-people';

const { sortBy, page, size } = searchPeople.input.shape;

export const aliases: Query[] = [
  {
    ...listObservers,
    name: 'observations.observersAlias',
    route: { method: 'GET', path: '/api/handhygiene/observers' },
  },
  defineQuery({
    ...searchPeople,
    name: 'people.searchAlias',
    route: { method: 'GET', path: '/api/clients/list/unit/0/page/:n' },
    input: searchPeople.input
      .omit({ sortBy: true, page: true })
      .extend({ n: page.unwrap(), sort: sortBy, size: z.prefault(size.unwrap(), 30) }),
    run: ({ n, sort, ...filter }, context) => searchPeople.run({ ...filter, page: n, sortBy: sort }, context),
  }),
];
