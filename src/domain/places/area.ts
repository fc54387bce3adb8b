import { defineArea } from '../core/define-area';
import { facilityRecord, unitRecord } from './places';

export const placesArea = defineArea({
  records: [facilityRecord, unitRecord],
  nouns: ['category', 'facility', 'unit'],
  handlers: () => import('./handlers'),
});
