import { MultiSelect, Select } from '@mantine/core';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { can } from '../../domain/core/rights';
import { personRights } from '../../domain/people/rights';
import { staffCategory, staffCategoryLabels } from '../../domain/people/staff-category';
import { labelOptions } from '../../ui/fields/options';
import { chipsFor, FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChips, locationChoice } from '../../ui/filters/location-choice';
import { LocationFilter } from '../../ui/filters/location-filter';
import type { UrlFilters } from '../../ui/filters/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { useEntries } from '../lists';

export const filterSchema = z.object({
  location: locationChoice,
  status: z.enum(['C', 'D', 'T', 'all']).catch('C'),
  assigned: z.enum(['yes', 'no', 'all']).catch('yes'),
  employeeType: z.array(z.string()).catch([]),
  staffCategory: z.array(staffCategory).catch([]),
  sortBy: z.enum(['firstName', 'lastName', 'id', 'location']).catch('firstName'),
});

const residentStatuses = { C: 'Active', D: 'Discharged or deceased', T: 'Transferred', all: 'All' };
const staffStatuses = { C: 'Active', D: 'Inactive', all: 'All' };
const assignments = { yes: 'Assigned', no: 'Unassigned', all: 'All' };

export function PeopleFilters({
  isStaff,
  filters,
}: {
  isStaff: boolean;
  filters: UrlFilters<z.output<typeof filterSchema>>;
}): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset, typed, setTyped } = filters;
  const { location, status, assigned, employeeType } = values;
  const statuses: Partial<typeof residentStatuses> = isStaff ? staffStatuses : residentStatuses;
  const positions = useEntries('employeeTypes').map((entry) => entry.displayText);
  const byBed = !isStaff && status === 'C';
  return (
    <FilterBar
      onReset={reset}
      chips={[
        ...locationChips(location, workplace, (choice) => set({ location: choice })),
        ...(status === 'all' ? [] : [{ label: statuses[status] ?? status, remove: () => set({ status: 'all' }) }]),
        ...(byBed && assigned !== 'all' && !(typed && assigned === 'yes')
          ? [{ label: assignments[assigned], remove: () => set({ assigned: 'all' }) }]
          : []),
        ...chipsFor(employeeType, String, (left) => set({ employeeType: left })),
        ...chipsFor(
          values.staffCategory,
          (code) => staffCategoryLabels[code],
          (left) => set({ staffCategory: left }),
        ),
      ]}
      more={
        <>
          <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
          <Select
            label="Status"
            allowDeselect={false}
            data={labelOptions(statuses as typeof residentStatuses)}
            value={status}
            onChange={(picked) => set({ status: picked ?? 'C' })}
          />
          {byBed && (
            <Select
              label="Assigned"
              allowDeselect={false}
              data={labelOptions(assignments)}
              value={assigned}
              onChange={(picked) => set({ assigned: picked ?? 'all' })}
            />
          )}
          {isStaff && can(workplace.user, personRights.modify) && (
            <MultiSelect
              label="Employee Type"
              data={positions.toSorted()}
              value={employeeType}
              onChange={(picked) => set({ employeeType: picked })}
            />
          )}
          {isStaff && (
            <MultiSelect
              label="Category"
              data={labelOptions(staffCategoryLabels)}
              value={values.staffCategory}
              onChange={(picked) => set({ staffCategory: picked })}
            />
          )}
        </>
      }
    >
      <SearchField
        label={isStaff ? 'Search by name or ID' : 'Search by name, ID or room'}
        value={typed}
        onChange={setTyped}
      />
    </FilterBar>
  );
}
