import { defineArea } from '../core/area';
import { typedDaysRecord } from './typed-days';

export const residentDaysArea = defineArea({
  records: [typedDaysRecord],
  nouns: ['residentDays'],
  handlers: () => import('./handlers'),
});
