import { defineArea } from '../core/define-area';
import { mergeRecord } from './merge';

export const mergesArea = defineArea({
  records: [mergeRecord],
  nouns: ['case', 'cases', 'people', 'person'],
  handlers: () => import('./handlers'),
});
