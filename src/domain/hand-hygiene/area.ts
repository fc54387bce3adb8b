import { defineArea } from '../core/area';
import { observationRecord } from './observation';

export const handHygieneArea = defineArea({
  records: [observationRecord],
  nouns: ['observation', 'observations'],
  handlers: () => import('./handlers'),
});
