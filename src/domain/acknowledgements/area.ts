import { defineArea } from '../core/define-area';
import { acknowledgementRecord } from './acknowledgement';
import { alertListRecord } from './alert-list';

export const acknowledgementsArea = defineArea({
  records: [acknowledgementRecord, alertListRecord],
  nouns: ['acknowledgement', 'acknowledgements', 'alertOrganisms'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
