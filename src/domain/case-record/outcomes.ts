import { z } from 'zod';
import { defineQuery } from '../core/query';
import { codeOfEntry } from '../lists/codes';
import type { Code } from '../lists/define-list';
import type { ListEntry } from '../lists/pick-lists';
import { caseRights } from '../people/rights';

export const OUTCOMES = ['Chronic', 'Deceased', 'Discharged', 'Hospitalized', 'Resolved'] as const;
export const NOT_RESOLVED = 'Not Resolved';

const detailsByOutcome: Record<(typeof OUTCOMES)[number], string[]> = {
  Chronic: ['Colonized', 'Recurrent'],
  Deceased: ['Related to infection', 'Not related to infection'],
  Discharged: ['Home', 'Another facility'],
  Hospitalized: ['Related to infection', 'Not related to infection'],
  Resolved: ['With treatment', 'Without treatment'],
};

const detailsBySite: Partial<Record<Code<'sites'>, string[]>> = {
  gi: ['Norovirus', 'CDI', 'GE'],
  uti: ['ABUTI', 'SUTI', 'ASB'],
  respiratory: ['Upper/Common Cold', 'Lower/Pnem/Bron', 'Flu - Influenza Like', 'SINU'],
};

/** The outcome's own details, then those of the case's site. */
export function outcomeDetails(outcome: (typeof OUTCOMES)[number], site: ListEntry | undefined): string[] {
  const code = codeOfEntry<'sites'>(site);
  return [...detailsByOutcome[outcome], ...(detailsBySite[code ?? 'other'] ?? [])];
}

export const listOutcomes = defineQuery({
  name: 'cases.outcomes',
  summary: 'Each outcome with its sub-types',
  right: caseRights.read,
  route: { method: 'GET', path: '/api/infection/outcomes' },
  input: z.object({}),
  output: z.record(z.enum(OUTCOMES), z.array(z.string())),
  run: () => Promise.resolve(detailsByOutcome),
});
