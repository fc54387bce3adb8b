import { defineArea } from '../core/define-area';

export const registerArea = defineArea({
  nouns: ['register'],
  handlers: () => import('./handlers'),
  contributions: () => import('./contributions'),
});
