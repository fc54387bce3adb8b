import { defineArea } from '../core/define-area';
import { observationRecord } from './observation';
import { observationRights } from './rights';

export const handHygieneArea = defineArea({
  records: [observationRecord],
  nouns: ['observation', 'observations'],
  handlers: () => import('./handlers'),
  imports: [
    {
      name: 'observations',
      label: 'Hand hygiene',
      position: 70,
      right: observationRights.readComments,
      page: { label: 'View observations', path: '/hh', right: observationRights.read },
      load: () => import('./import-observations'),
    },
  ],
  views: () => import('./views'),
  lists: () => import('./lists'),
});
