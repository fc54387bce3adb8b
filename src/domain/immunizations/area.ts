import { defineArea } from '../core/area';
import { immunizationRecord } from './immunization';

export const immunizationsArea = defineArea({
  records: [immunizationRecord],
  nouns: ['analysis', 'immunization', 'immunizations'],
  handlers: () => import('./handlers'),
});
