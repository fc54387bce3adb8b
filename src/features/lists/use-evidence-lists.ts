import type { EvidenceLists } from '../../domain/cases/case-evidence';
import { List } from '../../domain/lists/list';
import { useWorkplace } from '../../ui/workplace';
import { useList } from './list-select';

/** The lists that criteria read. Undefined until all have loaded, so that no verdict is shown and then taken back. */
export function useEvidenceLists(): EvidenceLists | undefined {
  const { sites, symptoms } = useWorkplace();
  const lists = {
    infectionTypes: useList('infectionTypes'),
    organisms: useList('organisms'),
    labProcedures: useList('labProcedures'),
    labSources: useList('labSources'),
    labResults: useList('labResults'),
  };
  const loaded = Object.values(lists).every((list) => list.loaded);
  return loaded ? { ...lists, sites: new List('sites', sites), symptoms } : undefined;
}
