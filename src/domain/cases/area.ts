import { caseRecord } from '../case-record/case';
import { defineArea } from '../core/area';
import { precautionRecord } from './precaution';

export const casesArea = defineArea({
  records: [caseRecord, precautionRecord],
  nouns: ['analysis', 'case', 'cases', 'precaution', 'precautions'],
  handlers: () => import('./handlers'),
});
