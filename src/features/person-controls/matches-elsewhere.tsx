import type { ReactNode } from 'react';
import { useQuery } from '../../device/hooks/use-query';
import type { PeopleFilter } from '../../domain/people/people-filter';
import { searchPeople } from '../../domain/people/search-people';
import { counted } from '../../domain/reports/chart';
import { Offer } from '../../ui/layout/offer';
import { useKeptFacilityIds } from './use-kept-facility-ids';

interface Props {
  filter: Pick<PeopleFilter, 'personType' | 'name' | 'byFlag' | 'facilityIds' | 'unitIds'>;
}

/** So that the chosen place does not make someone on another unit, or their records, look missing. */
export function MatchesElsewhere({ filter: { personType, name, byFlag, facilityIds, unitIds } }: Props): ReactNode {
  const asked = { personType, name, byFlag, status: ['C' as const], size: 1 };
  const here = useQuery(searchPeople, { ...asked, facilityIds, unitIds }, { shown: false });
  const anywhere = useQuery(searchPeople, { ...asked, facilityIds: useKeptFacilityIds() }, { shown: false });
  const more = (anywhere.data?.totalElements ?? 0) - (here.data?.totalElements ?? Infinity);
  return (
    more > 0 &&
    !here.loading &&
    !anywhere.loading && (
      <Offer>
        {counted(more, 'person matches', 'people match')} on other units. Find, in the top bar, searches them all.
      </Offer>
    )
  );
}
