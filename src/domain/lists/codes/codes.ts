import type { ListName } from '../catalogue';
import { caseOrigins, infectionTypes, precautionTypes, sites } from './cases';
import { immunizationTypes, vaccines } from './immunizations';
import { labProcedures, labResults, labSources } from './labs';
import { organisms } from './organisms';
import { ppeForms, ppeSteps } from './ppe';
import { medications, routes } from './treatments';

/**
 * The lists that rules read. A new organisation has an entry for each `listed` code, with ids in that order, so add
 * only at the end. An `unlisted` code is there for a home's own entry to count as. No code is ever changed.
 */
const tables = {
  sites,
  infectionTypes,
  caseOrigins,
  precautionTypes,
  organisms,
  labProcedures,
  labSources,
  labResults,
  medications,
  routes,
  immunizationTypes,
  vaccines,
  ppeForms,
  ppeSteps,
};

type Tables = typeof tables;
type Table = Record<string, string | { label: string }>;

export type Code<Name extends ListName> = Name extends keyof Tables
  ? (keyof Tables[Name]['listed'] | keyof Tables[Name]['unlisted']) & string
  : string;

const byList: Partial<Record<ListName, { listed: Table; unlisted: Table }>> = tables;

export function labelsIn(table: Table): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([code, it]) => [code, typeof it === 'string' ? it : it.label]));
}

/** Each code that an entry of the list can count as, in Wardlight's own words. Empty where no rule reads the list. */
export function codeWords(list: ListName): Record<string, string> {
  return labelsIn({ ...byList[list]?.listed, ...byList[list]?.unlisted });
}
