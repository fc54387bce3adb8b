import { infectionTypeList, siteList } from '../../domain/case-record/lists';
import type { EvidenceLists } from '../../domain/cases/case-evidence';
import { labProcedureList, labResultList, labSourceList, organismList } from '../../domain/labs/lists';
import { List } from '../../domain/lists/list';
import { useWorkplace } from '../../ui/workplace';
import { useList } from './list-select';

/** The lists that criteria read. Undefined until all have loaded, so that no verdict is shown and then taken back. */
export function useEvidenceLists(): EvidenceLists | undefined {
  const { sites, symptoms } = useWorkplace();
  const lists = {
    infectionTypes: useList(infectionTypeList),
    organisms: useList(organismList),
    labProcedures: useList(labProcedureList),
    labSources: useList(labSourceList),
    labResults: useList(labResultList),
  };
  const loaded = Object.values(lists).every((list) => list.loaded);
  return loaded ? { ...lists, sites: new List(siteList, sites), symptoms } : undefined;
}
