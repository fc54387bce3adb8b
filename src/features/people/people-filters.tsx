import { MultiSelect } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { can } from '../../domain/core/rights';
import { staffCategory, staffCategoryLabels } from '../../domain/people/person';
import { personRights } from '../../domain/people/rights';
import { LabelSelect } from '../../ui/fields/entry-select';
import { labelOptions } from '../../ui/fields/options';
import { chipsFor } from '../../ui/filters/chips';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChoice } from '../../ui/filters/location-choice';
import { filterOf, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { useEntries } from '../lists';

export const filterSchema = z.object({
  location: locationChoice,
  status: z.enum(['C', 'D', 'T', 'all']).catch('C'),
  assigned: z.enum(['yes', 'no', 'all']).catch('yes'),
  employeeType: filterOf.texts,
  staffCategory: z.array(staffCategory).catch([]),
  sortBy: z.enum(['firstName', 'lastName', 'id', 'location']).nullable().catch(null),
});

const residentStatuses = { C: 'Active', D: 'Discharged or deceased', T: 'Transferred', all: 'All' };
const staffStatuses = { C: 'Active', D: 'Inactive', all: 'All' };
const assignments = { yes: 'Assigned', no: 'Unassigned', all: 'All' };

interface Props {
  isStaff: boolean;
  filters: UrlFilters<z.output<typeof filterSchema>>;
}

export function PeopleFilters({ isStaff, filters }: Props): ReactElement {
  const workplace = useWorkplace();
  const { values, set, bind, reset, typed, setTyped } = filters;
  const { status, assigned, employeeType } = values;
  const statuses: Partial<typeof residentStatuses> = isStaff ? staffStatuses : residentStatuses;
  const positions = useEntries('employeeTypes').map((entry) => entry.displayText);
  const byBed = !isStaff && status === 'C';
  return (
    <FilterBar
      onReset={reset}
      location={bind('location')}
      chips={[
        ...(status === 'all' ? [] : [{ label: statuses[status] ?? status, remove: () => set({ status: 'all' }) }]),
        ...(byBed && assigned !== 'all' && !(typed && assigned === 'yes')
          ? [{ label: assignments[assigned], remove: () => set({ assigned: 'all' }) }]
          : []),
        ...chipsFor(employeeType, String, bind('employeeType').onChange),
        ...chipsFor(values.staffCategory, (code) => staffCategoryLabels[code], bind('staffCategory').onChange),
      ]}
      more={
        <>
          <LabelSelect label="Status" labels={statuses as typeof residentStatuses} {...bind('status')} />
          {byBed && <LabelSelect label="Assigned" labels={assignments} {...bind('assigned')} />}
          {isStaff && can(workplace.user, personRights.modify) && (
            <MultiSelect label="Employee Type" data={positions.toSorted()} {...bind('employeeType')} />
          )}
          {isStaff && (
            <MultiSelect label="Category" data={labelOptions(staffCategoryLabels)} {...bind('staffCategory')} />
          )}
        </>
      }
    >
      <SearchField
        label={isStaff ? 'Search by name or ID' : 'Search by name, ID or room, or a flag'}
        value={typed}
        onChange={setTyped}
      />
    </FilterBar>
  );
}
