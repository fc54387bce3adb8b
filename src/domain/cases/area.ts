import { defineArea } from '../core/define-area';
import { precautionRecord } from './precaution';

export const casesArea = defineArea({
  records: [precautionRecord],
  nouns: ['analysis', 'case', 'cases', 'precaution', 'precautions'],
  handlers: () => import('./handlers'),
  contributions: () => import('./contributions'),
  views: () => import('./views'),
});
