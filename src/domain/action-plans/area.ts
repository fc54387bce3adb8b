import { defineArea } from '../core/define-area';
import { deficiencyRecord, planRecord } from './plan';

export const actionPlansArea = defineArea({
  records: [deficiencyRecord, planRecord],
  nouns: ['deficiency', 'plan', 'plans'],
  handlers: () => import('./handlers'),
});
