import { Badge, Button, Select } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useUnsent } from '../../device/hooks/use-outbox';
import { useQuery } from '../../device/hooks/use-query';
import { formatDate } from '../../domain/core/calendar';
import { can } from '../../domain/core/permissions';
import { genderLabels, personRecord, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { searchPeople } from '../../domain/people/search-people';
import { labelOptions } from '../../ui/options';
import { InlineSelect } from '../../ui/inline-select';
import { FilterBar, SearchField } from '../../ui/filter-bar';
import { locationChips, locationChoice, placesIn } from '../../ui/location-choice';
import { LocationFilter } from '../../ui/location-filter';
import { Page, Section } from '../../ui/page';
import { PersonCell } from '../../ui/person-cell';
import { Empty, Loaded } from '../../ui/query-states';
import { PagedTable, usePaging, type Column } from '../../ui/table';
import { UnsentMark } from '../../ui/unsent-mark';
import { useUrlFilters } from '../../ui/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { NewResidentDialog } from './new-resident-dialog';

const filterSchema = z.object({
  location: locationChoice,
  status: z.enum(['C', 'D', 'T', 'all']).catch('C'),
  sortBy: searchPeople.input.shape.sortBy.catch('firstName'),
});

const statuses = { C: 'Active', D: 'Discharged or deceased', T: 'Transferred', all: 'All' };
const sorts = { firstName: 'First name', lastName: 'Last name', id: 'ID', location: 'Location' };

function Location({ row }: { row: PersonRow }): ReactElement {
  return (
    <>
      {row.location ?? (row.status === 'C' && 'No bed')}{' '}
      {row.bedClashWith && <Badge color="red">Bed was taken: reassign</Badge>}
    </>
  );
}

export function ResidentsPage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset } = useUrlFilters(filterSchema);
  const [name, setName] = useState('');
  const [adding, { open, close }] = useDisclosure();
  const unsent = useUnsent(personRecord);

  const { location, status, sortBy } = values;
  const filter = { ...placesIn(location, workplace), status: status === 'all' ? [] : [status], name, sortBy };
  const paging = usePaging([5, 10, 20, 50], 10, filter);
  const residents = useQuery(searchPeople, { ...filter, personType: 'Client', page: paging.page, size: paging.size });

  const columns: Column<PersonRow>[] = [
    {
      title: 'Name',
      cell: (row) => (
        <PersonCell person={row}>
          <UnsentMark state={unsent(row.id)} /> {row.duplicateOf && <Badge color="orange">Same ID as another</Badge>}
        </PersonCell>
      ),
    },
    { title: 'Facility', cell: (row) => row.facility },
    { title: 'Location', cell: (row) => <Location row={row} /> },
    { title: 'Status', cell: statusLabel },
    { title: 'Gender', cell: (row) => row.gender && genderLabels[row.gender] },
    { title: 'DOB', cell: (row) => row.dateOfBirth && formatDate(row.dateOfBirth, workplace.settings.dateFormat) },
  ];

  return (
    <Page
      title="Residents"
      actions={
        <Button leftSection={<IconPlus size={18} />} disabled={!can(workplace.user, 'person.modify')} onClick={open}>
          New Resident
        </Button>
      }
    >
      <FilterBar
        onReset={reset}
        chips={[
          ...locationChips(location, workplace, (choice) => set({ location: choice })),
          ...(status === 'all' ? [] : [{ label: statuses[status], remove: () => set({ status: 'all' }) }]),
        ]}
        more={
          <>
            <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
            <Select
              label="Status"
              allowDeselect={false}
              data={labelOptions(statuses)}
              value={status}
              onChange={(picked) => set({ status: picked ?? 'C' })}
            />
          </>
        }
      >
        <SearchField label="Search by name, ID or room" value={name} onChange={setName} />
      </FilterBar>
      <Section
        title={`Total: ${residents.data?.totalElements ?? '…'}`}
        actions={
          <InlineSelect label="Sort" labels={sorts} value={sortBy} onChange={(picked) => set({ sortBy: picked })} />
        }
      >
        <Loaded query={residents} what="residents">
          {(page) => (
            <PagedTable
              label="Residents"
              page={page}
              paging={paging}
              columns={columns}
              empty={
                <Empty title="No residents match">
                  Change the search or filters, or add someone with New Resident.
                </Empty>
              }
            />
          )}
        </Loaded>
      </Section>
      {adding && <NewResidentDialog onClose={close} />}
    </Page>
  );
}
