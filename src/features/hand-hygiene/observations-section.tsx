import { Badge } from '@mantine/core';
import type { ReactElement } from 'react';
import type { z } from 'zod';
import { useCommand } from '../../device/hooks/use-command';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import { can } from '../../domain/core/rights';
import { handHygiene } from '../../domain/hand-hygiene/compliance';
import { observationsExport } from '../../domain/hand-hygiene/exports';
import { listObservations } from '../../domain/hand-hygiene/list-observations';
import { assignedNameLabel, describeOutcome, mayEdit, observationRecord } from '../../domain/hand-hygiene/observation';
import { deleteObservation } from '../../domain/hand-hygiene/observation-commands';
import type { observationFilter } from '../../domain/hand-hygiene/observation-filter';
import { describeCustomTypes, describeMoments, type ObservationRow } from '../../domain/hand-hygiene/observation-row';
import { observationRights } from '../../domain/hand-hygiene/rights';
import { ExportButton } from '../../ui/files/export-button';
import type { LocationChoice } from '../../ui/filters/location-choice';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { Section } from '../../ui/layout/page';
import { Empty } from '../../ui/layout/query-states';
import { memoByValue } from '../../ui/memo-by-value';
import { CardLine, CardLines, CardNote } from '../../ui/tables/cards';
import type { Column } from '../../ui/tables/columns';
import { LoadedTable, useScrolling } from '../../ui/tables/paged-table';
import { NewButton, type RowMenuProps } from '../../ui/tables/row-buttons';
import { keeps, showInstant, useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { ObservationDialog, type ObservationSubject } from './observation-dialog';

const badgeColors = { complete: 'green', incomplete: 'yellow', missed: 'red' };

function Verdict({ row }: { row: ObservationRow }): ReactElement {
  if (!row.active) return <Badge color="gray">Deleted case</Badge>;
  return <Badge color={badgeColors[row.status]}>{handHygiene.statusLabels[row.status]}</Badge>;
}

const card = (row: ObservationRow): ReactElement => (
  <CardLines>
    <CardLine>
      <Verdict row={row} />
      {[row.status !== 'missed' && describeOutcome(row.outcome), row.workerType].filter(Boolean).join(' · ')}
    </CardLine>
    <CardNote of={[describeMoments(row), row.unitName]} />
    <div>{row.comments}</div>
  </CardLines>
);

export const ObservationsSection = memoByValue(function ObservationsSection({
  filter,
  location,
}: {
  filter: z.input<typeof observationFilter>;
  location: LocationChoice;
}): ReactElement {
  const workplace = useWorkplace();
  const { user, settings } = workplace;
  const paging = useScrolling(filter);
  const observations = useQuery(listObservations, { ...filter, ...paging.asked });
  const build = useExport(observationsExport, filter, 'xlsx');
  const [editing, mark] = [useDialog<ObservationSubject>('observation'), useRecordMark(observationRecord)];
  const deletion = useDeletion(useCommand(deleteObservation), 'Observation deleted');
  const [mayRecord, readsComments] = [can(user, observationRights.record), can(user, observationRights.readComments)];
  const editable = (row: ObservationRow): boolean =>
    row.active && mayEdit(user, row) && keeps(workplace, row.facilityId);
  const when = (row: ObservationRow): string => showInstant(workplace, row.collectionDate, row.facilityId);

  const columns: Column<ObservationRow>[] = [
    { title: 'Collection Date', cell: when, mark },
    {
      title: 'Compliance',
      cell: (row) => <Verdict row={row} />,
    },
    { title: 'Outcome', cell: (row) => describeOutcome(row.outcome) },
    { title: 'HCW Type', cell: (row) => row.workerType, wrapAt: 100 },
    { title: 'Moment', cell: describeMoments, wrapAt: 170 },
    {
      title: assignedNameLabel(settings) ?? '',
      cell: (row) => row.assignedName,
      hidden: !readsComments || !settings.assignedNameEnabled,
    },
    { title: 'Unit', cell: (row) => row.unitName },
    { title: 'Facility', cell: (row) => row.facility, hidden: workplace.facilities.length < 2 },
    { title: 'Observer', cell: (row) => row.observerName },
    { title: 'Custom Types', cell: describeCustomTypes, wrapAt: 120, hidden: workplace.customTypes.length === 0 },
    { title: 'Comments', cell: (row) => row.comments, wrapAt: 200, hidden: !readsComments },
  ];

  const menu = (row: ObservationRow): RowMenuProps | false =>
    row.active && {
      label: `Actions for the observation of ${when(row)}`,
      actions: [
        { label: 'Edit', disabled: !editable(row), onClick: () => editing.open({ row }) },
        {
          label: 'Copy',
          disabled: !keeps(workplace, row.facilityId),
          onClick: () => editing.open({ row, copy: true }),
        },
        {
          label: 'Delete',
          disabled: !editable(row),
          onClick: () => deletion.ask(row),
        },
      ],
    };

  return (
    <Section
      title="Observations"
      note={`Total: ${observations.data?.totalElements ?? '…'}`}
      actions={
        <>
          <ExportButton what="Observations" build={build} disabled={!observations.data?.totalElements} />
          <NewButton variant="light" disabled={!mayRecord} onClick={() => editing.open({})}>
            New Observation
          </NewButton>
        </>
      }
    >
      <LoadedTable
        query={observations}
        what="Observations"
        label="Observations"
        paging={paging}
        columns={columns}
        card={card}
        menu={mayRecord ? menu : undefined}
        onOpen={mayRecord ? (row) => editable(row) && editing.open({ row }) : undefined}
        empty={<Empty title="No observations match">Widen the dates or filters.</Empty>}
      />
      {editing.subject && <ObservationDialog {...editing.subject} location={location} dialog={editing} />}
      {deletion.dialog}
    </Section>
  );
});
