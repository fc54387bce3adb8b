import { defineArea } from '../core/area';

export const viewsArea = defineArea({
  nouns: ['analysis', 'people', 'round'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
