import { defineArea } from '../core/area';

export const setUpArea = defineArea({
  nouns: ['organization'],
  handlers: () => import('./handlers'),
});
