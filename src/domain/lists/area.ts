import { defineArea } from '../core/area';
import { rowRecords, wholeListRecord } from './storage';

export const listsArea = defineArea({
  records: [...Object.values(rowRecords), wholeListRecord],
  nouns: ['list'],
  handlers: () => import('./handlers'),
});
