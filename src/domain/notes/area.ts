import { defineArea } from '../core/define-area';
import { noteRecord } from './note';

export const notesArea = defineArea({
  records: [noteRecord],
  nouns: ['people', 'person'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
