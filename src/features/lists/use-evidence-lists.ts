import { useQuery } from '../../device/hooks/use-query';
import type { EvidenceLists } from '../../domain/cases/case-evidence';
import type { ListName } from '../../domain/organization/lists/catalogue';
import { getList } from '../../domain/organization/lists/entries';
import { List } from '../../domain/organization/lists/list';
import { useWorkplace } from '../../ui/workplace';

function useList<Name extends ListName>(list: Name): List<Name> | undefined {
  const { data } = useQuery(getList, { list });
  return data && new List(list, data);
}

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
  const loaded = Object.values(lists).every(Boolean);
  return loaded ? ({ ...lists, sites: new List('sites', sites), symptoms } as EvidenceLists) : undefined;
}
