import { deficiencyRecord, planRecord } from './action-plans/plan';
import { chartRecord } from './assistant/saved-chart';
import { caseRecord } from './cases/case';
import { precautionRecord } from './cases/precaution';
import { stayRecord } from './census/stay';
import type { RecordType } from './core/record';
import { registryOf } from './core/registry-of';
import { employmentRecord } from './employment/employment';
import { bedSpotRecord, floorPlanRecord } from './floor-map/floor-plan';
import { observationRecord } from './hand-hygiene/observation';
import { immunizationRecord } from './immunizations/immunization';
import { labRecord } from './labs/lab';
import { labCheckRecord } from './labs/reports/lab-check';
import { labReportRecord } from './labs/reports/lab-report';
import { wordingRecord } from './labs/reports/wordings';
import {
  customTypeRecord,
  momentRecord,
  precautionTypeRecord,
  siteRecord,
  symptomRecord,
  workerTypeRecord,
} from './lists/pick-lists';
import { wholeListRecord } from './lists/storage';
import { mergeRecord } from './merges/merge';
import { noteRecord } from './notes/note';
import { configRecord } from './outbreaks/config';
import { dismissalRecord } from './outbreaks/dismissal';
import { linkRecord } from './outbreaks/link';
import { outbreakRecord } from './outbreaks/outbreak';
import { staffTotalsRecord } from './outbreaks/staff-totals';
import { personRecord } from './people/person';
import { providerRecord } from './people/providers';
import { facilityRecord, unitRecord } from './places/places';
import { ppeAuditRecord } from './ppe/ppe-audit';
import { typedDaysRecord } from './resident-days/typed-days';
import { settingsRecord } from './settings/settings';
import { treatmentRecord } from './treatments/treatment';

/** Every kind of record. The tables of both stores, and the feed, derive from this list. */
export const recordTypes = registryOf<RecordType>(
  [
    settingsRecord,
    facilityRecord,
    unitRecord,
    siteRecord,
    symptomRecord,
    precautionTypeRecord,
    workerTypeRecord,
    momentRecord,
    customTypeRecord,
    wholeListRecord,
    configRecord,
    personRecord,
    providerRecord,
    stayRecord,
    employmentRecord,
    typedDaysRecord,
    noteRecord,
    immunizationRecord,
    caseRecord,
    precautionRecord,
    labRecord,
    labReportRecord,
    wordingRecord,
    labCheckRecord,
    treatmentRecord,
    mergeRecord,
    outbreakRecord,
    linkRecord,
    staffTotalsRecord,
    dismissalRecord,
    observationRecord,
    ppeAuditRecord,
    planRecord,
    deficiencyRecord,
    chartRecord,
    floorPlanRecord,
    bedSpotRecord,
  ],
  (type) => type.kind,
);
