import { defineArea } from '../../../src/domain/core/define-area';
import { woundRecord } from './wound';

/** The example of docs/architecture.md. It exists only in the tests. */
export const woundsArea = defineArea({
  records: [woundRecord],
  nouns: ['wound', 'wounds'],
  handlers: () => import('./handlers'),
  views: () => import('./views'),
});
