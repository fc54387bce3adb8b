import { caseRecord, type CaseFields } from '../case-record/case';
import { compareText, type Reader } from '../core/store';
import type { List } from '../lists/list';
import { daysBetween } from '../time/calendar';

export const EPISODES = ['Primary', 'Recurrent', 'Same episode'] as const;
const RECURS_WITHIN_DAYS = 56;

function isDifficile({ active, siteId, infectionType, ruleIds }: CaseFields, types: List<'infectionTypes'>): boolean {
  return active && (types.ofSite(siteId).is(infectionType, 'c-difficile') || ruleIds.includes('c-difficile'));
}

/** For C. difficile alone. Within eight weeks of an earlier onset it recurs, unless those symptoms had never resolved. */
export async function episodeOf(
  infection: CaseFields,
  infectionTypes: List<'infectionTypes'>,
  store: Reader,
): Promise<(typeof EPISODES)[number] | null> {
  if (!isDifficile(infection, infectionTypes)) return null;
  const earlier = (await store.find(caseRecord, 'personId', infection.personId))
    .filter((other) => isDifficile(other, infectionTypes) && other.onsetDate < infection.onsetDate)
    .toSorted((a, b) => compareText(a.onsetDate, b.onsetDate))
    .at(-1);
  if (!earlier || daysBetween(earlier.onsetDate, infection.onsetDate) > RECURS_WITHIN_DAYS) return 'Primary';
  const hadResolved = earlier.outcome === 'Resolved' && (earlier.resolutionDate ?? '') <= infection.onsetDate;
  return hadResolved ? 'Recurrent' : 'Same episode';
}
