import { defineArea } from '../core/define-area';
import { personRecord } from './person';
import { providerRecord } from './providers';

export const peopleArea = defineArea({
  records: [personRecord, providerRecord],
  nouns: ['people', 'person'],
  handlers: () => import('./handlers'),
  lists: () => import('./lists'),
  contributions: () => import('./contributions'),
});
