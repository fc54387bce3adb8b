import { defineArea } from '../core/define-area';
import { testDetails } from '../labs/lab';
import { labRights } from '../labs/rights';
import { staffRights } from '../people/rights';
import { labCheckRecord } from './lab-check';
import { labReportRecord } from './lab-report';
import { wordingRecord } from './wordings';

export const labReportsArea = defineArea({
  records: [labCheckRecord, labReportRecord, wordingRecord],
  nouns: ['labCheck', 'labReport', 'labWording'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
  imports: [
    {
      name: 'labs',
      label: 'Lab results',
      position: 40,
      right: staffRights.read,
      page: { label: 'View lab results', path: '/labresults', right: labRights.read },
      fieldLabels: { difficileTest: 'C. difficile test' },
      codeLabels: {
        specimenMethod: testDetails.specimenMethod.answers,
        difficileTest: testDetails.difficileTest.answers,
      },
      load: () => import('./import-labs'),
    },
  ],
});
