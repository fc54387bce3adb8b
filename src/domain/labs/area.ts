import { defineArea } from '../core/define-area';
import { labRecord } from './lab';

export const labsArea = defineArea({
  records: [labRecord],
  nouns: ['lab', 'labs'],
  handlers: () => import('./handlers'),
  contributions: () => import('./contributions'),
  views: () => import('./views'),
  lists: () => import('./lists'),
});
