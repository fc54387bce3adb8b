import { defineArea } from '../core/define-area';
import { settingsRecord } from './settings';

export const settingsArea = defineArea({
  records: [settingsRecord],
  nouns: ['contacts', 'settings'],
  handlers: () => import('./handlers'),
});
