import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { getCase } from '../../domain/cases/search-cases';

/** A dialog keeps the case as it was on opening, and a colleague may since have added a precaution. */
export function useLatestCase(opened: CaseRow): CaseRow {
  const { data } = useQuery(getCase, { id: opened.id }, { shown: false });
  return data?.id === opened.id ? data : opened;
}
