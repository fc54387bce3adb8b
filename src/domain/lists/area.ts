import { defineArea } from '../core/define-area';
import { rowRecords, wholeListRecord } from './storage';

export const listsArea = defineArea({
  records: [...Object.values(rowRecords), wholeListRecord],
  nouns: ['list'],
  handlers: () => import('./handlers'),
});
