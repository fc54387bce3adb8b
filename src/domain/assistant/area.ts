import { defineArea } from '../core/define-area';
import { chartRecord } from './saved-chart';

export const assistantArea = defineArea({
  records: [chartRecord],
  nouns: ['chart', 'charts'],
  handlers: () => import('./handlers'),
});
