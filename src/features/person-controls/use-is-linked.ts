import { useQuery } from '../../device/hooks/use-query';
import { searchCases } from '../../domain/cases/search-cases';

/** Whether a person's lab result, treatment or precaution belongs to a case that has not been deleted. */
export function useIsLinked(personId: string): (child: { caseId: string | null }) => boolean {
  const deleted = useQuery(searchCases, { personId, active: false, size: 1000 }, { shown: false }).data?.content ?? [];
  return ({ caseId }) => caseId !== null && !deleted.some(({ id }) => id === caseId);
}
