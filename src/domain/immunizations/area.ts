import { defineArea } from '../core/define-area';
import { caseRights, staffRights } from '../people/rights';
import { immunizationRecord } from './immunization';

export const immunizationsArea = defineArea({
  records: [immunizationRecord],
  nouns: ['analysis', 'immunization', 'immunizations'],
  handlers: () => import('./handlers'),
  imports: [
    {
      name: 'immunizations',
      label: 'Immunizations',
      position: 60,
      right: staffRights.read,
      page: {
        label: 'View immunizations',
        path: '/analysis/immunization-rates',
        right: caseRights.read,
        filters: { declined: null, status: [] },
      },
      fieldLabels: { cvx: 'CVX code' },
      load: () => import('./import-immunizations'),
    },
  ],
  contributions: () => import('./contributions'),
  views: () => import('./views'),
  lists: () => import('./lists'),
});
