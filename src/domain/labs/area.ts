import { defineArea } from '../core/area';
import { labRecord } from './lab';
import { labCheckRecord } from './reports/lab-check';
import { labReportRecord } from './reports/lab-report';
import { wordingRecord } from './reports/wordings';

export const labsArea = defineArea({
  records: [labRecord, labCheckRecord, labReportRecord, wordingRecord],
  nouns: ['lab', 'labCheck', 'labReport', 'labWording', 'labs'],
  handlers: () => import('./handlers'),
});
