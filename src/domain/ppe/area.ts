import { defineArea } from '../core/define-area';
import { ppeAuditRecord } from './ppe-audit';

export const ppeArea = defineArea({
  records: [ppeAuditRecord],
  nouns: ['ppe'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
  lists: () => import('./lists'),
});
