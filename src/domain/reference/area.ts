import { defineArea } from '../core/area';

export const referenceArea = defineArea({
  nouns: ['organization', 'reports'],
  handlers: () => import('./handlers'),
});
