import type { RecordType } from '../core/record';
import type { AnyEntry, Detail } from './entry';
import {
  customTypeRecord,
  momentRecord,
  precautionTypeRecord,
  siteRecord,
  symptomRecord,
  workerTypeRecord,
} from './pick-lists';

export const LIST_NAMES = [
  'sites',
  'infectionTypes',
  'symptoms',
  'customSymptoms',
  'caseOrigins',
  'precautionTypes',
  'organisms',
  'labProcedures',
  'labSources',
  'labResults',
  'medications',
  'dosages',
  'frequencies',
  'routes',
  'immunizationTypes',
  'vaccines',
  'immunizationLocations',
  'declinedReasons',
  'employeeTypes',
  'workerTypes',
  'moments',
  'customTypes',
  'ppeForms',
  'ppeSteps',
  'auditTypes',
] as const;

export type ListName = (typeof LIST_NAMES)[number];

export interface ListRules {
  /** Lists that every screen needs have a record for each entry. The others are one record each, read on demand. */
  rows?: RecordType<AnyEntry>;
  details?: readonly Detail[];
  /** Each entry belongs, for good, to an entry of another list. */
  within?: { list: ListName; field: 'siteId' | 'formId' };
  /** Ward work cannot be recorded without one. */
  neverEmpty?: true;
}

const withinSite = { list: 'sites', field: 'siteId' } as const;

const rules: Partial<Record<ListName, ListRules>> = {
  sites: { rows: siteRecord, details: ['subTypes', 'requireSymptoms'], neverEmpty: true },
  infectionTypes: { details: ['siteId'], within: withinSite },
  symptoms: { rows: symptomRecord, details: ['siteId', 'colorCode', 'finding'], within: withinSite },
  customSymptoms: { details: ['siteId'], within: withinSite },
  precautionTypes: { rows: precautionTypeRecord },
  medications: { details: ['classification'] },
  workerTypes: { rows: workerTypeRecord, neverEmpty: true },
  moments: { rows: momentRecord, neverEmpty: true },
  customTypes: { rows: customTypeRecord },
  ppeSteps: { details: ['formId', 'handHygiene'], within: { list: 'ppeForms', field: 'formId' } },
};

/** A list with no rules is just names. */
export function rulesOf(list: ListName): ListRules {
  return rules[list] ?? {};
}

/** The entries that it is named and ordered among, itself included: for a symptom, those of its site. */
export function siblingsOf(list: ListName, entries: readonly AnyEntry[], entry: Partial<AnyEntry>): AnyEntry[] {
  const field = rulesOf(list).within?.field;
  return entries.filter((other) => !field || other[field] === entry[field]);
}
