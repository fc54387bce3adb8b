import { defineArea } from '../core/area';
import { stayRecord } from './stay';

export const censusArea = defineArea({
  records: [stayRecord],
  nouns: ['bed', 'census', 'person', 'stay', 'stays'],
  handlers: () => import('./handlers'),
});
