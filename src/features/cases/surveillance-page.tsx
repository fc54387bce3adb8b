import { Alert, Button, Group, MultiSelect } from '@mantine/core';
import { IconPlus } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useUnsent } from '../../device/hooks/use-unsent';
import { useQuery } from '../../device/hooks/use-query';
import { caseRecord } from '../../domain/cases/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { NOT_RESOLVED, OUTCOMES } from '../../domain/cases/outcomes';
import { reopenCase } from '../../domain/cases/reopen-case';
import { CASE_ORDERS, searchCases } from '../../domain/cases/search-cases';
import { can } from '../../domain/core/permissions';
import { textOf } from '../../domain/organization/pick-lists';
import { ownAndFollowed } from '../../domain/people/about-person';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { ALL_DATES, dateChoice, DateRangeFilter, datesIn } from '../../ui/date-range-filter';
import { useDialog } from '../../ui/drafts';
import { EntryFilter } from '../../ui/entry-select';
import { chipsFor, FilterBar, SearchField } from '../../ui/filter-bar';
import { InlineSelect } from '../../ui/inline-select';
import { locationChips, locationChoice, placesIn } from '../../ui/location-choice';
import { LocationFilter } from '../../ui/location-filter';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { textOptions } from '../../ui/options';
import { Page, Section } from '../../ui/page';
import { Empty, Loaded } from '../../ui/query-states';
import { PagedTable, usePaging } from '../../ui/paged-table';
import { RecordMark } from '../../ui/record-mark';
import { useUrlFilters } from '../../ui/use-url-filters';
import { useWorkplace } from '../../ui/workplace';
import { ReportNotices } from '../notices';
import { caseColumns } from './case-columns';
import { NewCaseDialog } from './new-case-dialog';
import { ResolveCaseDialog } from './resolve-case-dialog';

const OUTCOME_CHOICES = [NOT_RESOLVED, ...OUTCOMES] as const;

const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.catch('Last 30 Days'),
  infectionSites: z.array(z.int()).catch([]),
  outcomes: z.array(z.enum(OUTCOME_CHOICES)).catch([NOT_RESOLVED]),
  orderBy: z.enum(CASE_ORDERS).catch('onsetDate'),
});

const sorts = {
  onsetDate: 'Onset date',
  onsetLocation: 'Onset location',
  currentLocation: 'Current location',
  firstName: 'First name',
  lastName: 'Last name',
  created: 'Created',
  updated: 'Updated',
};

export function SurveillancePage(): ReactElement {
  const workplace = useWorkplace();
  const { values, set, reset, typed: name, setTyped: setName } = useUrlFilters(filterSchema);
  const creating = useDialog('new-case');
  const resolving = useDialog<CaseRow>('resolve-case');
  const [reopening, setReopening] = useState<CaseRow>();
  const unsent = useUnsent(caseRecord);
  const reopen = useCommand(reopenCase);
  const readOnly = !can(workplace.user, 'case.modify');

  const { location, dates, ...lists } = values;
  const { from, to } = datesIn(dates, workplace, location.facilityId);
  const filter = { ...placesIn(location, workplace), ...lists, onsetDateFrom: from, onsetDateTo: to, name };
  const paging = usePaging([5, 10, 20], 5, filter);
  const cases = useQuery(searchCases, { ...filter, withArrivals: true, page: paging.page, size: paging.size });
  const outside = cases.data?.openOutsideDates ?? 0;

  return (
    <Page
      title="Infection Surveillance"
      actions={
        <Button
          leftSection={<IconPlus size={18} />}
          aria-label="+ New Case"
          disabled={readOnly}
          onClick={() => creating.open(true)}
        >
          New Case
        </Button>
      }
    >
      <FilterBar
        onReset={reset}
        chips={[
          ...locationChips(location, workplace, (choice) => set({ location: choice })),
          ...chipsFor(
            lists.infectionSites,
            (id) => textOf(workplace.sites, id),
            (infectionSites) => set({ infectionSites }),
          ),
          ...chipsFor(lists.outcomes, String, (outcomes) => set({ outcomes })),
        ]}
        more={
          <>
            <LocationFilter value={location} onChange={(choice) => set({ location: choice })} />
            <EntryFilter
              label="Infection Site"
              entries={workplace.sites}
              value={lists.infectionSites}
              onChange={(infectionSites) => set({ infectionSites })}
            />
            <MultiSelect
              label="Outcome"
              data={textOptions(OUTCOME_CHOICES)}
              value={lists.outcomes}
              onChange={(outcomes) => set({ outcomes })}
            />
          </>
        }
      >
        <SearchField label="Search by name or ID" value={name} onChange={setName} />
        <DateRangeFilter
          label="Onset date"
          value={dates}
          facilityId={location.facilityId}
          onChange={(choice) => set({ dates: choice })}
        />
      </FilterBar>
      <ReportNotices facilityIds={filter.facilityIds} />
      {outside > 0 && (
        <Alert color="yellow" py="xs">
          <Group justify="space-between">
            {outside === 1 ? '1 open case began' : `${outside} open cases began`} outside these dates.
            <Button variant="default" onClick={() => set({ dates: ALL_DATES })}>
              Show all dates
            </Button>
          </Group>
        </Alert>
      )}
      <Section
        title={`Case Detail - Total: ${cases.data?.totalElements ?? '…'}`}
        actions={
          <InlineSelect label="Sort" labels={sorts} value={lists.orderBy} onChange={(orderBy) => set({ orderBy })} />
        }
      >
        <Loaded query={cases} what="infection cases">
          {(page) => (
            <PagedTable
              label="Cases"
              page={page}
              paging={paging}
              columns={caseColumns(workplace, (row) => (
                <RecordMark record={row} unsent={unsent(row.id)} />
              ))}
              actions={(row) => (
                <Button
                  variant="default"
                  fz="sm"
                  px="sm"
                  disabled={readOnly || !workplace.keptFacilities.some(({ id }) => ownAndFollowed(row).includes(id))}
                  onClick={() => (row.resolved ? setReopening(row) : resolving.open(row))}
                >
                  {row.resolved ? 'Unresolve' : 'Resolve'}
                </Button>
              )}
              empty={<Empty title="No cases match">Widen the dates or filters, or open one with New Case.</Empty>}
            />
          )}
        </Loaded>
      </Section>
      {creating.subject && <NewCaseDialog dialog={creating} />}
      {resolving.subject && <ResolveCaseDialog infection={resolving.subject} dialog={resolving} />}
      {reopening && (
        <ConfirmDialog
          title="Unresolve Infection Case"
          onClose={() => setReopening(undefined)}
          onConfirm={() =>
            void reopen({ id: reopening.id, seenRevision: reopening.revision }).then(
              () => notifySaved('Case reopened'),
              notifyNotSaved,
            )
          }
        >
          Are you sure you want to reopen this Infection Case?
        </ConfirmDialog>
      )}
    </Page>
  );
}
