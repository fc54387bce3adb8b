import type { ReactElement, ReactNode } from 'react';
import { FilterBar } from '../../ui/filters/filter-bar';
import type { LocationChoice } from '../../ui/filters/location-choice';
import { binding, type UrlFilters } from '../../ui/filters/use-url-filters';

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
