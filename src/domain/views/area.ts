import { defineArea } from '../core/define-area';

export const viewsArea = defineArea({
  nouns: ['analysis', 'inbox', 'people', 'round'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
