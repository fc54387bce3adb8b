import { Anchor, Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import { planRecord, PROGRESSES, progressLabels } from '../../domain/action-plans/plan';
import { deletePlan } from '../../domain/action-plans/plan-commands';
import { planOrderLabels, searchPlans, type PlanRow } from '../../domain/action-plans/plan-queries';
import { planRights } from '../../domain/action-plans/rights';
import { can } from '../../domain/core/rights';
import { counted } from '../../domain/reports/chart';
import { InlineSelect } from '../../ui/fields/inline-select';
import { labelOptions } from '../../ui/fields/options';
import { choiceFilters } from '../../ui/filters/choice-filters';
import { ALL_DATES, dateChoice, DateRangeFilter, datesIn } from '../../ui/filters/date-range-filter';
import { FilterBar, SearchField } from '../../ui/filters/filter-bar';
import { locationChoice, placesIn } from '../../ui/filters/location-choice';
import { filterOf, useUrlFilters } from '../../ui/filters/use-url-filters';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton } from '../../ui/tables/row-buttons';
import { showDate, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { NewPlanDialog } from './new-plan-dialog';
import { DownloadButton, mayEdit, ProgressTag } from './plan-parts';

const filterSchema = z.object({
  dates: dateChoice.catch(ALL_DATES),
  location: locationChoice,
  status: filterOf.yesOrNo,
  progress: z.array(z.enum(PROGRESSES)).catch([]),
  orderBy: z.enum(['created', 'updated', 'title', 'progress']).catch('created'),
});

const statusOptions = [
  { value: true, label: 'Active' },
  { value: false, label: 'Inactive' },
];

function useColumns(): Column<PlanRow>[] {
  const [workplace, mark] = [useWorkplace(), useRecordMark(planRecord)];
  return [
    {
      title: 'Title',
      wrapAt: 170,
      cell: (row) => (
        <>
          <Anchor component={Link} to={`/compliance/action-plan/${row.id}`} fw={600} size="sm">
            {row.name}
          </Anchor>{' '}
          {mark(row)}
        </>
      ),
    },
    { title: 'Progress', cell: (row) => <ProgressTag progress={row.progress} /> },
    { title: 'Deficiencies', numeric: true, cell: (row) => row.deficiencyCount },
    { title: 'Assigned To', cell: (row) => row.assignedTo },
    { title: 'Facility', cell: (row) => row.facility },
    { title: 'Status', cell: (row) => (row.status ? 'Active' : 'Inactive') },
    { title: 'Resolution Date', cell: (row) => showDate(workplace, row.resolutionDate) || '–' },
    { title: 'Created By', cell: (row) => row.createdBy },
    { title: 'Created Date', cell: (row) => showInstant(workplace, row.created, row.facilityId) },
    { title: 'Updated By', extra: true, cell: (row) => row.updatedBy },
    { title: 'Updated Date', extra: true, cell: (row) => showInstant(workplace, row.updated, row.facilityId) },
  ];
}

export function PlansPage(): ReactElement {
  const [workplace, navigate, confirm, remove] = [useWorkplace(), useNavigate(), useConfirm(), useCommand(deletePlan)];
  const { values, set, bind, reset, typed, setTyped } = useUrlFilters(filterSchema);
  const { location, dates, ...choices } = values;
  const { from, to } = datesIn(dates, workplace);
  const filter = {
    ...choices,
    facilityIds: placesIn(location, workplace).facilityIds,
    createdFrom: from,
    createdTo: to,
    assignedTo: typed,
  };
  const paging = useScrolling(filter);
  const plans = useQuery(searchPlans, { ...filter, ...paging.asked });
  const [creating, columns] = [useDialog('new-plan'), useColumns()];
  const open = (id: string): void => void navigate(`/compliance/action-plan/${id}`);
  const { fields, chips } = choiceFilters(
    [
      { name: 'status', label: 'Status', options: statusOptions },
      { name: 'progress', label: 'Progress', options: labelOptions(progressLabels) },
    ],
    values,
    set,
  );

  function askToDelete({ id, revision }: PlanRow): void {
    confirm.ask({
      title: 'Delete',
      children: 'Are you sure you want to delete this action plan?',
      confirmLabel: 'Yes',
      cancelLabel: 'No',
      onConfirm: () =>
        saveAndTell(remove({ id, seenRevision: revision }), 'Action plan deleted', 'Failed to delete action plan'),
    });
  }

  return (
    <Page
      title="CareCompliance"
      actions={
        <NewButton disabled={!can(workplace.user, planRights.modify)} onClick={() => creating.open(true)}>
          New Action Plan
        </NewButton>
      }
    >
      <FilterBar onReset={reset} location={bind('location')} chips={chips} more={fields}>
        <SearchField label="Assigned to" value={typed} onChange={setTyped} />
        <DateRangeFilter label="Created" {...bind('dates')} />
      </FilterBar>
      <Section
        title={`Action Plans - Total: ${plans.data?.totalElements ?? '…'}`}
        actions={<InlineSelect label="Sort" labels={planOrderLabels} {...bind('orderBy')} />}
      >
        <LoadedTable
          query={plans}
          what="action plans"
          failureTitle="Failed to load action plans"
          label="Action plans"
          paging={paging}
          columns={columns}
          onOpen={({ id }) => open(id)}
          card={(row) => (
            <CardLines>
              <CardLine>
                <ProgressTag progress={row.progress} />
                {!row.status && <Badge color="gray">Inactive</Badge>}
                {counted(row.deficiencyCount, 'deficiency', 'deficiencies')}
              </CardLine>
              <CardNote of={[row.assignedTo, row.facility]} />
            </CardLines>
          )}
          actions={(row) => <DownloadButton plan={row} iconOnly />}
          menu={(row) => ({
            label: `Actions for ${row.name}`,
            actions: [{ label: 'Delete', disabled: !mayEdit(workplace, row), onClick: () => askToDelete(row) }],
          })}
          empty={<Empty title="No action plans match">Start one from an inspection report with New Action Plan.</Empty>}
        />
      </Section>
      {creating.subject && <NewPlanDialog dialog={creating} onCreated={open} />}
      {confirm.dialog}
    </Page>
  );
}
