import { defineArea } from '../core/define-area';
import { typedDaysRecord } from './typed-days';

export const residentDaysArea = defineArea({
  records: [typedDaysRecord],
  nouns: ['residentDays'],
  handlers: () => import('./handlers'),
});
