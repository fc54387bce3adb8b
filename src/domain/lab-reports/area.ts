import { defineArea } from '../core/area';
import { labCheckRecord } from './lab-check';
import { labReportRecord } from './lab-report';
import { wordingRecord } from './wordings';

export const labReportsArea = defineArea({
  records: [labCheckRecord, labReportRecord, wordingRecord],
  nouns: ['labCheck', 'labReport', 'labWording'],
  handlers: () => import('./handlers'),
});
