import { defineArea } from '../core/define-area';
import { caseRights, staffRights } from '../people/rights';
import { treatmentRecord } from './treatment';

export const treatmentsArea = defineArea({
  records: [treatmentRecord],
  nouns: ['analysis', 'treatment', 'treatments'],
  handlers: () => import('./handlers'),
  imports: [
    {
      name: 'treatments',
      label: 'Treatments',
      position: 50,
      right: staffRights.read,
      page: { label: 'View treatments', path: '/analysis/medication-usage', right: caseRights.read },
      load: () => import('./import-treatments'),
    },
  ],
  contributions: () => import('./contributions'),
  views: () => import('./views'),
  lists: () => import('./lists'),
});
