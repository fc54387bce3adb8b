import { defineArea } from '../core/area';
import { labRecord } from './lab';

export const labsArea = defineArea({
  records: [labRecord],
  nouns: ['lab', 'labs'],
  handlers: () => import('./handlers'),
  contributions: () => import('./contributions'),
  views: () => import('./views'),
  lists: () => import('./lists'),
});
