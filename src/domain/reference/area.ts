import { defineArea } from '../core/define-area';

export const referenceArea = defineArea({
  nouns: ['organization', 'reports'],
  handlers: () => import('./handlers'),
});
