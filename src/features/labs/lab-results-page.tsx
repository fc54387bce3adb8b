import { Button } from '@mantine/core';
import { type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { labsExport } from '../../domain/labs/exports';
import { labRecord } from '../../domain/labs/lab';
import { labSortLabels } from '../../domain/labs/lab-filter';
import type { LabRow } from '../../domain/labs/lab-row';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList } from '../../domain/labs/lists';
import { fullName } from '../../domain/people/person';
import { addDays } from '../../domain/time/calendar';
import { InlineSelect } from '../../ui/fields/inline-select';
import { ExportButton } from '../../ui/files/export-button';
import { withoutNulls } from '../../ui/filters/choice-filters';
import { datesIn } from '../../ui/filters/date-range-filter';
import { placesIn } from '../../ui/filters/location-choice';
import { useUrlFilters } from '../../ui/filters/use-url-filters';
import { useDialog } from '../../ui/forms/drafts';
import { Offer } from '../../ui/layout/offer';
import { Page, Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton, RowButton } from '../../ui/tables/row-buttons';
import { todayAt, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { ReportNotices, useRecordMark } from '../notices';
import { MatchesElsewhere } from '../person-controls';
import { BatchEditDialog, type BatchQuery } from './batch-edit-dialog';
import { BatchEntryDialog } from './batch-entry-dialog';
import { LabCard, labColumns } from './lab-columns';
import { ANY_NAME, filterSchema, LabFilters } from './lab-filters';
import { ReviewsTile } from './reviews-tile';
import { SummarySection } from './summary-section';
import { useLabActions } from './use-lab-actions';

const LOOK_BACK_DAYS = 90;

export function LabResultsPage(): ReactElement {
  const workplace = useWorkplace();
  const filters = useUrlFilters(filterSchema, ANY_NAME);
  const [labs, mark] = [useLabActions('page'), useRecordMark(labRecord)];
  const [entering, batch] = [useDialog('lab-batch-entry'), useDialog<BatchQuery>('lab-batch-edit')];

  const { location, dates, ...choices } = filters.values;
  const today = todayAt(workplace, location.facilityId);
  const { from: start = today, to: end = today } = datesIn(dates, workplace, location.facilityId);
  const places = placesIn(location, workplace);
  const filter = { ...places, ...withoutNulls(choices), start, end, name: filters.typed };
  const paging = useScrolling(filter);
  const results = useQuery(listLabs, { ...filter, ...paging.asked });
  const earliest = addDays(today, -LOOK_BACK_DAYS);
  const labResults = useList(labResultList);
  const pending = labResults.labelsFor('pending');
  const earlierPending =
    useQuery(
      listLabs,
      { ...places, result: pending, start: earliest, end: addDays(start, -1), size: 1 },
      { shown: false },
    ).data?.totalElements ?? 0;
  const build = useExport(labsExport, filter, 'xlsx');
  const open = (lab: LabRow): void => labs.open({ mode: 'edit', lab, person: lab.person });

  return (
    <Page
      title="Lab Results"
      actions={
        <NewButton disabled={!labs.mayEdit} onClick={() => labs.open({ mode: 'new', location })}>
          New Lab Result
        </NewButton>
      }
      toolbar={
        <>
          <Button variant="default" disabled={!labs.mayEdit} onClick={() => entering.open(true)}>
            Batch Lab Entry
          </Button>
          <Button
            variant="default"
            disabled={!labs.mayEdit}
            onClick={() => batch.open({ labId: '', result: null, queried: false })}
          >
            Batch Lab Edit
          </Button>
          {labs.mayEdit && (
            <Button variant="default" component={Link} to="/labresults/review">
              Review Reports
            </Button>
          )}
        </>
      }
    >
      <div className="no-print hidden-if-empty">{labs.mayEdit && <ReviewsTile />}</div>
      <LabFilters filters={filters} />
      <ReportNotices facilityIds={places.facilityIds} />
      {filters.typed && results.data?.totalElements === 0 && (
        <MatchesElsewhere filter={{ ...places, name: filters.typed }} />
      )}
      {earlierPending > 0 && (
        <Offer
          label="Show all pending"
          onTake={() => filters.set({ result: pending, dates: { from: earliest, to: today } })}
        >
          {earlierPending === 1 ? '1 earlier result is' : `${earlierPending} earlier results are`} still pending.
        </Offer>
      )}
      <SummarySection filter={filter} />
      <Section
        title="Results"
        note={`Total: ${results.data?.totalElements ?? '…'}`}
        collapsible
        actions={
          <>
            <InlineSelect label="Sort" labels={labSortLabels} {...filters.bind('sort')} />
            <ExportButton what="Lab Results" build={build} />
          </>
        }
      >
        <LoadedTable
          query={results}
          what="lab results"
          label="Lab results"
          paging={paging}
          columns={labColumns(workplace, open, mark)}
          card={(row) => <LabCard row={row} />}
          onOpen={open}
          actions={(lab) =>
            labResults.is(lab.result, 'pending') && (
              <RowButton disabled={!labs.mayEdit} onClick={() => open(lab)}>
                Enter result
              </RowButton>
            )
          }
          menu={(lab) => ({
            label: `Actions for the result${lab.person ? ` of ${fullName(lab.person)}` : ''}`,
            actions: [
              {
                label: 'Add organism',
                disabled: !labs.mayEdit || !lab.person,
                onClick: () => labs.open({ mode: 'addOrganism', lab, person: lab.person }),
              },
              { label: 'Delete', disabled: !labs.mayEdit, onClick: () => labs.remove(lab) },
            ],
          })}
          empty={
            <Empty title="No lab results match">Widen the dates or filters, or add one with New Lab Result.</Empty>
          }
        />
      </Section>
      {labs.dialogs}
      {entering.subject && <BatchEntryDialog location={location} dialog={entering} />}
      {batch.subject && <BatchEditDialog query={batch.subject} dialog={batch} />}
    </Page>
  );
}
