import { defineArea } from '../core/define-area';

/** What to know when a resident moves: into a shared room, or out to a hospital. */
export const movesArea = defineArea({
  nouns: ['moves'],
  handlers: () => import('./handlers'),
});
