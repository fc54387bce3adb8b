import { defineArea } from '../core/area';
import { employmentRecord } from './employment';

export const employmentArea = defineArea({
  records: [employmentRecord],
  nouns: ['employment'],
  handlers: () => import('./handlers'),
});
