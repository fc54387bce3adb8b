import { defineArea } from '../core/define-area';
import { caseRecord } from './case';

/** The record alone, below the results and treatments that can be linked to it. `cases` has its commands. */
export const caseRecordArea = defineArea({ records: [caseRecord], lists: () => import('./lists') });
