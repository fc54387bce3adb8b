import { Checkbox, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { updateCase } from '../../domain/cases/update-case';
import { can } from '../../domain/core/rights';
import { describeCount } from '../../domain/labs/colony-count';
import { labRecord, mayBePrimary, type Lab } from '../../domain/labs/lab';
import { updateLab } from '../../domain/labs/lab-commands';
import { listLabs } from '../../domain/labs/list-labs';
import { labResultList } from '../../domain/labs/lists';
import { describeResistance } from '../../domain/labs/resistance';
import { labRights } from '../../domain/labs/rights';
import { DateRangeFilter, datesIn, type DateChoice } from '../../ui/filters/date-range-filter';
import { Detail } from '../../ui/layout/facts';
import { Part } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, usePaging } from '../../ui/tables/paged-table';
import { NewButton, RowButton, RowButtons, RowMenu } from '../../ui/tables/row-buttons';
import { Table, type TableProps } from '../../ui/tables/table';
import { showDate, useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { useRecordMark } from '../notices';
import { useIsLinked } from '../person-controls';
import { LabNote } from './lab-note';
import { ResultTag, useLabActions } from './use-lab-actions';

type LabTable = Pick<TableProps<Lab>, 'columns' | 'actions' | 'onOpen'>;

function LabHistory({ infection, ...table }: LabTable & { infection: CaseRow }): ReactElement {
  const [dates, setDates] = useState<DateChoice>('Last 30 Days');
  const { from: start, to: end } = datesIn(dates, useWorkplace(), infection.facilityId);
  const paging = usePaging([5, 10, 20], 5, { dates });
  const labs = useQuery(listLabs, {
    personId: infection.personId,
    start,
    end,
    sort: 'cultureDate',
    ...paging.asked,
  });
  return (
    <Part
      title="Lab History"
      actions={
        <DateRangeFilter label="Culture date" value={dates} facilityId={infection.facilityId} onChange={setDates} />
      }
    >
      <LoadedTable<Lab>
        query={labs}
        what="lab results"
        {...table}
        label="Lab history"
        paging={paging}
        empty={<Text c="dimmed">No lab results in these dates.</Text>}
      />
    </Part>
  );
}

export function LabsTab({ infection, readOnly }: { infection: CaseRow; readOnly: boolean }): ReactElement {
  const workplace = useWorkplace();
  const labResults = useList(labResultList);
  const { id: caseId, person, labRecords, primaryLabId } = infection;
  const labs = useLabActions(caseId);
  const [update, changeCase, mark] = [useCommand(updateLab), useCommand(updateCase), useRecordMark(labRecord)];
  const isLinked = useIsLinked(infection.personId);
  const [noted, setNoted] = useState<Lab>();
  const disabled = readOnly || !labs.mayEdit;
  const link = (lab: Lab, to: string | null): void =>
    saveAndTell(
      update({ id: lab.id, caseId: to, from: { caseId: lab.caseId } }),
      to ? 'Lab result linked' : 'Lab result unlinked',
    );

  const table = (linked: boolean): LabTable => ({
    onOpen: (lab) => labs.open({ mode: 'edit', lab, person }),
    columns: [
      {
        title: 'Result',
        wrapAt: 130,
        cell: (lab) => (
          <>
            <ResultTag lab={lab} />
            {mark(lab)}
            <div>{lab.organism}</div>
            <Detail>{[describeResistance(lab.resistance), describeCount(lab)].filter(Boolean).join(', ')}</Detail>
          </>
        ),
      },
      {
        title: 'Primary',
        hidden: !linked,
        cell: (lab) =>
          mayBePrimary(lab, labResults) && (
            <Checkbox
              aria-label={`Primary organism: ${lab.organism}`}
              disabled={readOnly}
              checked={lab.id === primaryLabId}
              onChange={() =>
                lab.id !== primaryLabId &&
                saveAndTell(
                  changeCase({ id: caseId, primaryLabId: lab.id, from: { primaryLabId } }),
                  'Primary organism changed',
                )
              }
            />
          ),
      },
      { title: 'Test', wrapAt: 110, cell: (lab) => lab.source, detail: (lab) => lab.procedure },
      { title: 'Collection Date', cell: (lab) => showDate(workplace, lab.collectionDate) },
      { title: 'Culture Date', cell: (lab) => showDate(workplace, lab.cultureDate) },
      { title: 'Lab ID', cell: (lab) => lab.labId },
    ],
    actions: (lab) => (
      <RowButtons>
        <RowButton disabled={disabled || (!linked && isLinked(lab))} onClick={() => link(lab, linked ? null : caseId)}>
          {linked ? 'Unlink' : isLinked(lab) ? 'Linked' : 'Link'}
        </RowButton>
        <RowMenu
          label={`Actions for the ${lab.result} result of ${showDate(workplace, lab.collectionDate)}`}
          actions={[
            { label: disabled ? 'View' : 'Edit', onClick: () => labs.open({ mode: 'edit', lab, person }) },
            { label: 'Add organism', disabled, onClick: () => labs.open({ mode: 'addOrganism', lab, person }) },
            { label: 'Generate note', onClick: () => setNoted(lab) },
            { label: 'Delete', disabled, onClick: () => labs.remove(lab) },
          ]}
        />
      </RowButtons>
    ),
  });

  return (
    <>
      <Part
        title="Linked Labs"
        actions={
          <NewButton
            variant="light"
            disabled={disabled || !person}
            onClick={() => labs.open({ mode: 'new', person, caseId })}
          >
            New Lab Result
          </NewButton>
        }
      >
        <Table
          {...table(true)}
          label="Linked labs"
          rows={labRecords}
          empty={<Text c="dimmed">None yet. Add one with New Lab Result, or link one from the history.</Text>}
        />
      </Part>
      {can(workplace.user, labRights.read) && <LabHistory {...table(false)} infection={infection} />}
      {labs.dialogs}
      {noted && <LabNote opened={noted} infection={infection} onClose={() => setNoted(undefined)} />}
    </>
  );
}
