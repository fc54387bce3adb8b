import type { z } from 'zod';
import type { Scope } from '../analysis/analysis';
import { facilitiesAsked } from '../census/own-records';
import { caseFilter, findCases, type CaseFilter } from './case-filter';
import type { CaseOfPerson } from './case-row';

/** Deleted cases are in no figure. */
export const countedCases = caseFilter.omit({
  active: true,
  withArrivals: true,
  inclusiveOnsetDateFrom: true,
  inclusiveOnsetDateTo: true,
});

export type Counted = Partial<CaseFilter> & z.output<typeof countedCases>;

export async function matching(filter: Counted, scope: Scope): Promise<CaseOfPerson[]> {
  return (await findCases({ ...filter, active: true, withArrivals: false }, scope.reference, scope)).cases;
}

/** Those that began in the chosen places. */
export async function casesFor(filter: Counted, scope: Scope): Promise<CaseOfPerson[]> {
  const facilityIds = facilitiesAsked(filter, scope.reference);
  return facilityIds.length > 0 ? matching({ ...filter, facilityIds }, scope) : [];
}
