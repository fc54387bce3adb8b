import { Anchor, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { outbreaksExport } from '../../domain/outbreaks/exports';
import { outbreakRecord, outbreakTitle } from '../../domain/outbreaks/outbreak';
import type { OutbreakRow } from '../../domain/outbreaks/outbreak-row';
import { allOutbreaks, searchOutbreaks } from '../../domain/outbreaks/search-outbreaks';
import { caseRights } from '../../domain/people/rights';
import { counted } from '../../domain/reports/chart';
import { describeRange } from '../../domain/time/date-range';
import { entryOptions } from '../../ui/fields/options';
import { ExportButton } from '../../ui/files/export-button';
import { choiceFilters, withoutNulls, yesOrNoOptions } from '../../ui/filters/choice-filters';
import { ALL_DATES, dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { FilterBar } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { filterOf, useUrlFilters, type UrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { OnPaper, PrintButton } from '../../ui/layout/on-paper';
import { Page, Section } from '../../ui/layout/page';
import { PrintedAt } from '../../ui/layout/printed-at';
import { Empty } from '../../ui/layout/query-states';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { confirmedOptions } from '../cases';
import { EarlyWarning, OutbreaksOnOtherUnits } from '../early-warning';
import { useNameOptions } from '../lists';
import { ReportNotices, useRecordMark } from '../notices';
import { DismissedSignals } from './dismissed-signals';
import { NewOutbreakDialog } from './outbreak-dialog';
import { OutbreakFacts, OutbreakState } from './outbreak-facts';
import { useOutbreakActions } from './use-outbreak-actions';

const filterSchema = z.object({
  location: locationChoice,
  dates: dateChoice.catch('Last 3 Months'),
  infectionSites: filterOf.ids,
  organisms: filterOf.texts,
  confirmed: filterOf.yesOrNo,
  resolved: filterOf.yesOrNo,
});

function Filters({ filters }: { filters: UrlFilters<z.output<typeof filterSchema>> }): ReactElement {
  const { values, set, bind, reset } = filters;
  const workplace = useWorkplace();
  const { fields, chips } = choiceFilters(
    [
      { name: 'infectionSites', label: 'Infection Site', options: entryOptions(workplace.sites) },
      { name: 'organisms', label: 'Causative Organisms', options: useNameOptions('organisms') },
      { name: 'confirmed', label: 'Outbreak Status', options: confirmedOptions },
      { name: 'resolved', label: 'Resolved', options: yesOrNoOptions, namedOnChip: true },
    ],
    values,
    set,
  );
  return (
    <FilterBar onReset={reset} location={bind('location')} chips={chips} more={fields}>
      <DateRangeFilter label="Declared date" facilityId={values.location.facilityId} {...bind('dates')} />
    </FilterBar>
  );
}

function useColumns(): Column<OutbreakRow>[] {
  const [workplace, mark] = [useWorkplace(), useRecordMark(outbreakRecord)];
  return [
    {
      title: 'Outbreak',
      wrapAt: 150,
      cell: (row) => (
        <>
          <Anchor component={Link} to={`/om/${row.id}`} fw={600} size="sm" display="inline-block" mih={24}>
            {outbreakTitle(row)}
          </Anchor>{' '}
          {mark(row)}
        </>
      ),
      detail: (row) => [workplace.facilities.length > 1 && row.facility, ...row.organism].filter(Boolean).join(' · '),
    },
    { title: 'Status', wrapAt: 90, cell: (row) => <OutbreakState outbreak={row} /> },
    { title: 'Declared', cell: (row) => showDate(workplace, row.declaredDate) },
    { title: 'Resolved', cell: (row) => showDate(workplace, row.resolvedDate) },
    { title: 'Cases', numeric: true, cell: (row) => row.totalCases, detail: (row) => `${row.activeCases} active` },
  ];
}

/** Every matching outbreak with its panel open, whichever page is on the screen. */
function Printed({
  filter,
}: {
  filter: z.input<typeof allOutbreaks.input> & ReturnType<typeof placesIn>;
}): ReactElement {
  const { settings, places } = useWorkplace();
  const where = [
    ...filter.facilityIds.map((id) => places.facilityName(id)),
    ...filter.unitIds.map((id) => places.unitName(id)),
  ];
  const outbreaks = useQuery(allOutbreaks, filter).data ?? [];
  return (
    <OnPaper>
      <Title order={1}>Outbreak Management</Title>
      <Text mb="md">
        {settings.organizationName} · {where.join(', ')} · Declared:{' '}
        {describeRange(filter.declaredDateRangeStart, filter.declaredDateRangeEnd, settings.dateFormat)} · Total:{' '}
        {outbreaks.length} · <PrintedAt />
      </Text>
      {outbreaks.map((outbreak) => (
        <Stack key={outbreak.id} gap="xs" py="sm" style={{ breakInside: 'avoid', borderTop: '1px solid #ccc' }}>
          <Title order={2}>{outbreakTitle(outbreak)}</Title>
          <OutbreakFacts outbreak={outbreak} />
        </Stack>
      ))}
    </OnPaper>
  );
}

export function OutbreaksPage(): ReactElement {
  const [workplace, navigate] = [useWorkplace(), useNavigate()];
  const filters = useUrlFilters(filterSchema);
  const { location, dates, ...choices } = filters.values;
  const { from, to } = datesIn(dates, workplace, location.facilityId);
  const filter = {
    ...placesIn(location, workplace),
    ...withoutNulls(choices),
    declaredDateRangeStart: from,
    declaredDateRangeEnd: to,
  };
  const paging = useScrolling(filter);
  const outbreaks = useQuery(searchOutbreaks, { ...filter, ...paging.asked });
  const [declaring, actions, columns] = [useDialog('new-outbreak'), useOutbreakActions('list'), useColumns()];
  const build = useExport(outbreaksExport, filter, 'xlsx');
  const { totalElements = 0, openOutsideDates: outside = 0 } = outbreaks.data ?? {};
  const view = (id: string): void => void navigate(`/om/${id}`);

  return (
    <Page
      title="Outbreak Management"
      actions={
        <NewButton disabled={!can(workplace.user, caseRights.modify)} onClick={() => declaring.open(true)}>
          New Outbreak
        </NewButton>
      }
    >
      <EarlyWarning />
      <Filters filters={filters} />
      <ReportNotices facilityIds={filter.facilityIds} />
      <OutbreaksOnOtherUnits facilityIds={filter.facilityIds} unitIds={filter.unitIds} />
      {outside > 0 && (
        <Offer label="Show all dates" onTake={() => filters.set({ dates: ALL_DATES })}>
          {outside === 1 ? '1 unresolved outbreak lies' : `${outside} unresolved outbreaks lie`} outside these dates.
        </Offer>
      )}
      <Section
        title={`Outbreaks - Total: ${outbreaks.data?.totalElements ?? '…'}`}
        actions={
          <>
            <PrintButton />
            <ExportButton label="Export" what="Outbreaks" build={build} disabled={totalElements === 0} />
          </>
        }
      >
        <LoadedTable
          query={outbreaks}
          what="outbreaks"
          label="Outbreaks"
          paging={paging}
          columns={columns}
          onOpen={({ id }) => view(id)}
          details={(row) => <OutbreakFacts outbreak={row} />}
          card={(row) => (
            <CardLines>
              <CardLine>
                <OutbreakState outbreak={row} />
                {counted(row.totalCases, 'case')}, {row.activeCases} active
              </CardLine>
              <CardNote
                of={[
                  !row.resolved && `Day ${row.daysInOutbreak}`,
                  `Declared ${showDate(workplace, row.declaredDate)}`,
                  row.resolvedDate && `Resolved ${showDate(workplace, row.resolvedDate)}`,
                ]}
              />
            </CardLines>
          )}
          menu={(row) => ({
            label: `Actions for the ${outbreakTitle(row)}`,
            actions: [{ label: 'View', onClick: () => view(row.id) }, ...actions.on(row)],
          })}
          empty={
            <Empty title="No outbreaks match">Widen the dates or filters, or declare one with New Outbreak.</Empty>
          }
        />
      </Section>
      <DismissedSignals facilityIds={filter.facilityIds} />
      <Printed filter={filter} />
      {declaring.subject && (
        <NewOutbreakDialog
          location={location}
          dialog={declaring}
          onDeclared={(id) => void navigate(`/om/${id}`, { state: { justDeclared: true } })}
        />
      )}
      {actions.dialog}
    </Page>
  );
}
