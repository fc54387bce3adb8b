import { defineArea } from '../core/define-area';
import { staffCategoryLabels } from '../people/person';
import { staffRights } from '../people/rights';
import { employmentRecord } from './employment';

export const employmentArea = defineArea({
  records: [employmentRecord],
  nouns: ['employment'],
  handlers: () => import('./handlers'),
  imports: [
    {
      name: 'staff',
      label: 'Staff',
      position: 20,
      right: staffRights.read,
      page: { label: 'View staff', path: '/staff', right: staffRights.read, filters: { status: 'all' } },
      codeLabels: { staffCategory: staffCategoryLabels },
      load: () => import('./import-staff'),
    },
  ],
  contributions: () => import('./contributions'),
  views: () => import('./views'),
});
