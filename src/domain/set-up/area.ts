import { defineArea } from '../core/define-area';

export const setUpArea = defineArea({
  nouns: ['organization'],
  handlers: () => import('./handlers'),
});
