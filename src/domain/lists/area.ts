import { defineArea } from '../core/area';
import {
  customTypeRecord,
  momentRecord,
  precautionTypeRecord,
  siteRecord,
  symptomRecord,
  workerTypeRecord,
} from './pick-lists';
import { wholeListRecord } from './storage';

export const listsArea = defineArea({
  records: [
    customTypeRecord,
    momentRecord,
    precautionTypeRecord,
    siteRecord,
    symptomRecord,
    workerTypeRecord,
    wholeListRecord,
  ],
  nouns: ['list'],
  handlers: () => import('./handlers'),
});
