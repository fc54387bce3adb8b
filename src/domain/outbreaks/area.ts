import { defineArea } from '../core/area';
import { configRecord } from './config';
import { dismissalRecord } from './dismissal';
import { linkRecord } from './link';
import { outbreakRecord } from './outbreak';
import { staffTotalsRecord } from './staff-totals';

export const outbreaksArea = defineArea({
  records: [configRecord, dismissalRecord, linkRecord, outbreakRecord, staffTotalsRecord],
  nouns: ['outbreak', 'outbreakConfig', 'outbreaks'],
  handlers: () => import('./handlers'),
  contributions: () => import('./contributions'),
});
