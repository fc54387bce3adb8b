import { Button } from '@mantine/core';
import { IconVaccine } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { searchPeopleInCare } from '../../domain/cases/people-in-care';
import { can } from '../../domain/core/rights';
import { staffExport } from '../../domain/employment/staff-export';
import { immunizationsExport } from '../../domain/immunizations/list-immunizations';
import { lockOn } from '../../domain/people/locks';
import { fullName, personRecord, personTypeLabels, type PersonFields } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { InlineSelect } from '../../ui/fields/inline-select';
import { ExportButton } from '../../ui/files/export-button';
import { placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { AddButton } from '../../ui/tables/row-buttons';
import { useWorkplace } from '../../ui/workplace';
import { BatchImmunizationDialog } from '../immunizations';
import { ReportNotices, useRecordMark } from '../notices';
import { MatchesElsewhere } from '../person-controls';
import { NewPersonDialog } from './new-person-dialog';
import { peopleColumns, PersonCard } from './people-columns';
import { filterSchema, PeopleFilters } from './people-filters';
import { PersonDialog } from './person-dialog';
import { useStaffActions } from './use-staff-actions';
import { useStayActions } from './use-stay-actions';

const sorts = { location: 'Location', lastName: 'Last name', firstName: 'First name', id: 'ID' };

function PeoplePage({ personType }: { personType: PersonFields['personType'] }): ReactElement {
  const workplace = useWorkplace();
  const isStaff = personType === 'Staff';
  const [title, newLabel] = [isStaff ? 'Staff' : 'Residents', `New ${personTypeLabels[personType]}`];
  const filters = useUrlFilters(filterSchema);
  const adding = useDialog(`new ${personType}`);
  const immunizing = useDialog(`immunize ${personType}`);
  const editing = useDialog<string>(`edit ${personType}`);
  const [stays, staff, mark] = [useStayActions('stay'), useStaffActions(), useRecordMark(personRecord)];
  const readOnly = !can(workplace.user, personRights.modify);
  const lock = lockOn('details', personType, workplace.settings);

  const { location, status, assigned, employeeType, staffCategory } = filters.values;
  const sortBy = filters.values.sortBy ?? (isStaff ? 'lastName' : 'location');
  const filter = {
    ...placesIn(location, workplace),
    personType,
    employeeType,
    staffCategory,
    status: status === 'all' ? [] : [status],
    // Someone who is looked for by name is wanted with or without a bed.
    assigned:
      isStaff || status !== 'C' || assigned === 'all' || (filters.typed && assigned === 'yes')
        ? undefined
        : assigned === 'yes',
    name: filters.typed,
    byFlag: true,
  };
  const paging = useScrolling({ ...filter, sortBy });
  const people = useQuery(searchPeopleInCare, { ...filter, sortBy, ...paging.asked });
  const build = useExport(immunizationsExport, filter, 'xlsx');
  const buildStaff = useExport(staffExport, filter, 'xlsx');
  const { withoutBed = 0, inOtherStatus: elsewhere = 0 } = people.data ?? {};
  const open = (row: PersonRow): void => editing.open(row.id);

  return (
    <Page
      title={title}
      actions={
        <AddButton disabled={readOnly || Boolean(lock)} onClick={() => adding.open(true)}>
          {newLabel}
        </AddButton>
      }
      toolbar={
        <>
          <Button
            variant="default"
            leftSection={<IconVaccine size={18} />}
            disabled={readOnly || Boolean(lockOn('immunizations', personType, workplace.settings))}
            onClick={() => immunizing.open(true)}
          >
            Batch Immunizations
          </Button>
          <ExportButton label="Export Immunizations Data" what="Immunizations" build={build} />
          {isStaff && <ExportButton label="Export Staff" what="Staff" build={buildStaff} />}
        </>
      }
    >
      <PeopleFilters isStaff={isStaff} filters={filters} />
      <ReportNotices facilityIds={filter.facilityIds} />
      {lock && <Offer>{lock}</Offer>}
      {withoutBed > 0 && (
        <Offer label="Show them too" onTake={() => filters.set({ assigned: 'all' })}>
          {withoutBed === 1 ? '1 resident has' : `${withoutBed} residents have`} no bed.
        </Offer>
      )}
      {filters.typed && people.data?.totalElements === 0 && <MatchesElsewhere filter={filter} />}
      {filters.typed && elsewhere > 0 && (
        <Offer label="Show them too" onTake={() => filters.set({ status: 'all' })}>
          {elsewhere === 1 ? '1 more person matches' : `${elsewhere} more people match`}, with another status.
        </Offer>
      )}
      <Section
        title={`Total: ${people.data?.totalElements ?? '…'}`}
        actions={
          <InlineSelect
            label="Sort"
            labels={sorts}
            value={sortBy}
            onChange={(order) => filters.set({ sortBy: order })}
          />
        }
      >
        <LoadedTable
          query={people}
          what={title.toLowerCase()}
          label={title}
          paging={paging}
          onOpen={open}
          columns={peopleColumns(workplace, isStaff, open, mark)}
          card={(row) => <PersonCard row={row} withFacility={filter.facilityIds.length > 1} />}
          menu={(row) =>
            !row.dateOfDeath && {
              label: `Actions for ${fullName(row)}`,
              actions: isStaff ? staff.actionsFor(row) : stays.actionsFor(row),
            }
          }
          empty={
            <Empty title={`No ${title.toLowerCase()} match`}>
              Change the search or filters, or add someone with {newLabel}.
            </Empty>
          }
        />
      </Section>
      {adding.subject && (
        <NewPersonDialog personType={personType} location={location} dialog={adding} onOpen={editing.open} />
      )}
      {immunizing.subject && (
        <BatchImmunizationDialog personType={personType} location={location} dialog={immunizing} />
      )}
      {editing.subject && <PersonDialog personId={editing.subject} dialog={editing} />}
      {isStaff ? staff.dialog : stays.dialogs}
    </Page>
  );
}

export const ResidentsPage = (): ReactElement => <PeoplePage personType="Client" />;
export const StaffPage = (): ReactElement => <PeoplePage personType="Staff" />;
