import { defineArea } from '../core/area';
import { treatmentRecord } from './treatment';

export const treatmentsArea = defineArea({
  records: [treatmentRecord],
  nouns: ['analysis', 'treatment', 'treatments'],
  handlers: () => import('./handlers'),
});
