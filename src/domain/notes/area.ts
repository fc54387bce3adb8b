import { defineArea } from '../core/area';
import { noteRecord } from './note';

export const notesArea = defineArea({
  records: [noteRecord],
  nouns: ['people', 'person'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
