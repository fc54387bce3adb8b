import type { ReactElement, ReactNode } from 'react';
import type { z } from 'zod';
import { offered } from '../../domain/lists/pick-lists';
import { FilterBar } from '../../ui/filters/filter-bar';
import { locationChoice, type LocationChoice } from '../../ui/filters/location-choice';
import { binding, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';

/** With several facilities, a page starts on the first that this device keeps. */
export function useHomeLocation(): z.ZodType<LocationChoice> {
  const { facilities, keptFacilities } = useWorkplace();
  const [first] = offered(keptFacilities);
  return locationChoice.unwrap().catch(facilities.length > 1 && first ? { facilityId: first.id } : {});
}

interface Props {
  filters: Pick<UrlFilters<{ location: LocationChoice }>, 'values' | 'set' | 'reset'>;
  children?: ReactNode;
}

export function LocationBar({ filters: { values, set, reset }, children }: Props): ReactElement {
  return (
    <FilterBar moreLabel="Location" onReset={reset} location={binding(values, set)('location')}>
      {children}
    </FilterBar>
  );
}
