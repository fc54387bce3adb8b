import { Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useCatchingUp } from '../../device/hooks/use-catching-up';
import { useCommand } from '../../device/hooks/use-command';
import { useExport } from '../../device/hooks/use-export';
import { useQuery } from '../../device/hooks/use-query';
import type { CaseRow } from '../../domain/cases/case-row';
import { can } from '../../domain/core/rights';
import { fullName } from '../../domain/people/person';
import { listTreatments } from '../../domain/treatments/list-treatments';
import { treatmentRights } from '../../domain/treatments/rights';
import { timeOutReport } from '../../domain/treatments/time-out-report';
import { treatmentRecord } from '../../domain/treatments/treatment';
import { deleteTreatment, updateTreatment } from '../../domain/treatments/treatment-commands';
import { treatmentNote, type TreatmentRow } from '../../domain/treatments/treatment-row';
import { ExportButton } from '../../ui/files/export-button';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { GeneratedNote } from '../../ui/forms/generated-note';
import { Part } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { LoadedTable, usePaging } from '../../ui/tables/paged-table';
import { NewButton, RowButton, RowButtons, RowMenu } from '../../ui/tables/row-buttons';
import { Table } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';
import { ResidentSyncButton } from '../integration';
import { useRecordMark } from '../notices';
import { useIsLinked } from '../person-controls';
import { TimeOutDialog, type TimeOutSubject } from './time-out-dialog';
import { treatmentColumns } from './treatment-columns';
import { TreatmentDialog } from './treatment-dialog';

export function TreatmentsTab({ infection, readOnly }: { infection: CaseRow; readOnly: boolean }): ReactElement {
  const workplace = useWorkplace();
  const { id: caseId, personId, person, prescriptions } = infection;
  const name = person ? fullName(person) : 'This person';
  const disabled = readOnly || !can(workplace.user, treatmentRights.modify);
  const editing = useDialog<Partial<TreatmentRow>>(`treatment ${caseId}`);
  const reviewing = useDialog<TimeOutSubject>(`time-out ${caseId}`);
  const [update, mark] = [useCommand(updateTreatment), useRecordMark(treatmentRecord)];
  const deletion = useDeletion(useCommand(deleteTreatment), 'Treatment deleted');
  const isLinked = useIsLinked(personId);
  const catchingUp = useCatchingUp();
  const [notedId, setNotedId] = useState<string>();
  const paging = usePaging([5, 10, 20, 100], 5, {});
  const history = useQuery(listTreatments, { personId, ...paging.asked });
  const noted = [...prescriptions, ...(history.data?.content ?? [])].find(({ id }) => id === notedId);
  const build = useExport(timeOutReport, { personId }, 'pdf');
  const columns = treatmentColumns(workplace, mark);
  const link = (row: TreatmentRow, to: string | null): void =>
    saveAndTell(
      update({ id: row.id, caseId: to, from: { caseId: row.caseId } }),
      to ? 'Treatment linked' : 'Treatment unlinked',
    );

  const menu = (row: TreatmentRow): ReactElement => (
    <RowMenu
      label={`Actions for ${row.medication}`}
      actions={[
        { label: disabled ? 'View' : 'Edit', onClick: () => editing.open(row) },
        ...(row.caseId === caseId ? [{ label: 'Unlink', disabled, onClick: () => link(row, null) }] : []),
        ...(row.decision
          ? [{ label: 'Correct the time-out', disabled, onClick: () => reviewing.open({ treatment: row, name }) }]
          : []),
        { label: 'Generate note', onClick: () => setNotedId(row.id) },
        {
          label: 'Delete',
          disabled,
          onClick: () => deletion.ask(row),
        },
      ]}
    />
  );

  return (
    <>
      <Part
        title="Linked Treatments"
        actions={
          <NewButton variant="light" disabled={disabled || !person} onClick={() => editing.open({})}>
            New Treatment
          </NewButton>
        }
      >
        <Table
          label="Linked treatments"
          rows={prescriptions}
          columns={columns}
          onOpen={editing.open}
          actions={(treatment) => (
            <RowButtons>
              {!treatment.decision && treatment.timeOut !== 'none' && (
                <RowButton disabled={disabled} onClick={() => reviewing.open({ treatment, name })}>
                  Time-out
                </RowButton>
              )}
              {menu(treatment)}
            </RowButtons>
          )}
          empty={<Text c="dimmed">None yet. Add one with New Treatment, or link one from the history.</Text>}
        />
        {prescriptions.flatMap(({ id, medication, start, startCriteria }) =>
          start === 'notMet' ? (
            <Text key={id} size="sm" c="dimmed">
              {medication} began without the Loeb minimum criteria: {startCriteria?.reason}.
            </Text>
          ) : (
            []
          ),
        )}
      </Part>
      <Part
        title="Treatment History"
        actions={
          <ExportButton
            label="Antimicrobial Time Out Report"
            format="pdf"
            what="Treatments"
            build={build}
            disabled={!person || !history.data?.totalElements}
          />
        }
      >
        {person && <ResidentSyncButton what="medications" person={person} />}
        <LoadedTable
          query={history}
          what="treatments"
          label="Treatment history"
          paging={paging}
          columns={columns}
          onOpen={editing.open}
          empty={<Text c="dimmed">No treatments yet.</Text>}
          actions={(row) => (
            <RowButtons>
              <RowButton disabled={disabled || isLinked(row)} onClick={() => link(row, caseId)}>
                {isLinked(row) ? 'Linked' : 'Link'}
              </RowButton>
              {menu(row)}
            </RowButtons>
          )}
        />
      </Part>
      {editing.subject && (
        <TreatmentDialog infection={infection} treatment={editing.subject} readOnly={disabled} dialog={editing} />
      )}
      {reviewing.subject && <TimeOutDialog {...reviewing.subject} dialog={reviewing} />}
      {noted && (
        <GeneratedNote
          catchingUp={catchingUp}
          text={treatmentNote(noted, name, workplace.settings.dateFormat)}
          onClose={() => setNotedId(undefined)}
        />
      )}
      {deletion.dialog}
    </>
  );
}
