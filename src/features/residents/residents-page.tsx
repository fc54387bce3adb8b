import { Avatar, Badge, Button, Group, Select } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { z } from 'zod';
import { useFile } from '../../device/hooks/use-file';
import { useUnsent } from '../../device/hooks/use-unsent';
import { useQuery } from '../../device/hooks/use-query';
import { formatDate } from '../../domain/core/calendar';
import { can } from '../../domain/core/permissions';
import { fullName, genderLabels, personRecord, statusLabel } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { searchPeople } from '../../domain/people/search-people';
import { useDialog } from '../../ui/drafts';
import { labelOptions } from '../../ui/options';
import { InlineSelect } from '../../ui/inline-select';
import { FilterBar, SearchField } from '../../ui/filter-bar';
import { locationChips, locationChoice, placesIn } from '../../ui/location-choice';
import { LocationFilter } from '../../ui/location-filter';
import { Page, Section } from '../../ui/page';
import { PersonCell } from '../../ui/person-cell';
import { Empty, Loaded } from '../../ui/query-states';
import { PagedTable, usePaging } from '../../ui/paged-table';
import type { Column } from '../../ui/table';
import { RecordMark } from '../../ui/record-mark';
import { useUrlFilters } from '../../ui/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { NewResidentDialog } from './new-resident-dialog';

const filterSchema = z.object({
  location: locationChoice,
  status: z.enum(['C', 'D', 'T', 'all']).catch('C'),
  sortBy: searchPeople.input.shape.sortBy.catch('firstName'),
});

const statuses = { C: 'Active', D: 'Discharged or deceased', T: 'Transferred', all: 'All' };
const sorts = { firstName: 'First name', lastName: 'Last name', id: 'ID', location: 'Location' };

function Photo({ person }: { person: PersonRow }): ReactElement {
  return <Avatar src={useFile(person.photo)} size={32} alt={`Photo of ${fullName(person)}`} />;
}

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
  const { values, set, reset, typed: name, setTyped: setName } = useUrlFilters(filterSchema);
  const adding = useDialog('new-resident');
  const unsent = useUnsent(personRecord);

  const { location, status, sortBy } = values;
  const filter = { ...placesIn(location, workplace), status: status === 'all' ? [] : [status], name, sortBy };
  const paging = usePaging([5, 10, 20, 50], 10, filter);
  const residents = useQuery(searchPeople, { ...filter, personType: 'Client', page: paging.page, size: paging.size });

  const columns: Column<PersonRow>[] = [
    {
      title: 'Name',
      cell: (row) => (
        <Group gap={8} wrap="nowrap">
          <Photo person={row} />
          <div>
            <PersonCell person={row}>
              <RecordMark record={row} unsent={unsent(row.id)} />{' '}
              {row.duplicateOf && <Badge color="orange">Same ID as another</Badge>}
            </PersonCell>
          </div>
        </Group>
      ),
    },
    { title: 'Facility', cell: (row) => row.facility, wrapAt: 70 },
    { title: 'Location', cell: (row) => <Location row={row} />, wrapAt: 100 },
    { title: 'Status', cell: statusLabel },
    { title: 'Gender', cell: (row) => row.gender && genderLabels[row.gender] },
    { title: 'DOB', cell: (row) => row.dateOfBirth && formatDate(row.dateOfBirth, workplace.settings.dateFormat) },
  ];

  return (
    <Page
      title="Residents"
      actions={
        <Button
          leftSection={<IconPlus size={18} />}
          disabled={!can(workplace.user, 'person.modify')}
          onClick={() => adding.open(true)}
        >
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
      <ReportNotices facilityIds={filter.facilityIds} />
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
      {adding.subject && <NewResidentDialog dialog={adding} />}
    </Page>
  );
}
