import { Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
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
import { updateTreatment } from '../../domain/treatments/treatment-commands';
import type { TreatmentRow } from '../../domain/treatments/treatment-row';
import { ExportButton } from '../../ui/files/export-button';
import { useDialog } from '../../ui/forms/drafts';
import { CompactSection } from '../../ui/layout/compact-section';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { CardLine, CardLines, CardNote, Cards } from '../../ui/tables/cards';
import type { Entries } from '../../ui/tables/columns';
import { LoadedTable, useShowMore } from '../../ui/tables/paged-table';
import { NewButton, RowButton } from '../../ui/tables/row-buttons';
import { showDate, useWorkplace } from '../../ui/workplace';
import { ResidentSyncButton } from '../integration';
import { useRecordMark } from '../notices';
import { useIsLinked } from '../person-controls';
import { TimeOutTag, treatmentColumns } from './treatment-columns';
import { TreatmentDialog } from './treatment-dialog';
import { useCourseDialogs } from './use-course-dialogs';

interface Props {
  infection: CaseRow;
  readOnly: boolean;
}

interface TreatmentList {
  entries: Pick<Entries<TreatmentRow>, 'columns' | 'card' | 'actions' | 'menu' | 'onOpen'>;
  addButton: ReactNode;
  dialogs: ReactNode;
}

function useTreatmentList({ infection, readOnly }: Props, rows: TreatmentRow[], inHistory: boolean): TreatmentList {
  const workplace = useWorkplace();
  const { id: caseId, personId, person } = infection;
  const name = person ? fullName(person) : 'This person';
  const disabled = readOnly || !can(workplace.user, treatmentRights.modify);
  const key = inHistory ? `history ${caseId}` : caseId;
  const editing = useDialog<Partial<TreatmentRow>>(`treatment ${key}`);
  const [update, mark] = [useCommand(updateTreatment), useRecordMark(treatmentRecord)];
  const isLinked = useIsLinked(personId);
  const { review, menuOf, dialogs } = useCourseDialogs(key, name, rows);
  const link = (row: TreatmentRow, to: string | null): void =>
    saveAndTell(
      update({ id: row.id, caseId: to, from: { caseId: row.caseId } }),
      to ? 'Treatment linked' : 'Treatment unlinked',
    );

  function actions(row: TreatmentRow): ReactNode {
    if (inHistory)
      return (
        <RowButton disabled={disabled || isLinked(row)} onClick={() => link(row, caseId)}>
          {isLinked(row) ? 'Linked' : 'Link'}
        </RowButton>
      );
    return (
      !row.decision &&
      row.timeOut !== 'none' && (
        <RowButton disabled={disabled} onClick={() => review(row)}>
          Time-out
        </RowButton>
      )
    );
  }

  return {
    entries: {
      columns: treatmentColumns(workplace, mark),
      onOpen: editing.open,
      card: (row) => (
        <CardLines>
          <CardNote
            of={[
              [showDate(workplace, row.startDate), showDate(workplace, row.endDate) || 'no end date'].join(' to '),
              row.provider,
            ]}
          />
          {row.timeOut !== 'none' && (
            <CardLine>
              Time-out <TimeOutTag row={row} />
            </CardLine>
          )}
        </CardLines>
      ),
      actions,
      menu: (row) => ({
        label: `Actions for ${row.medication}`,
        actions: [
          { label: disabled ? 'View' : 'Edit', onClick: () => editing.open(row) },
          ...(row.caseId === caseId ? [{ label: 'Unlink', disabled, onClick: () => link(row, null) }] : []),
          ...menuOf(row, disabled),
        ],
      }),
    },
    addButton: (
      <NewButton variant="light" disabled={disabled || !person} onClick={() => editing.open({})}>
        New Treatment
      </NewButton>
    ),
    dialogs: (
      <>
        {editing.subject && (
          <TreatmentDialog
            of={infection}
            treatment={{ caseId, ...editing.subject }}
            readOnly={disabled}
            dialog={editing}
          />
        )}
        {dialogs}
      </>
    ),
  };
}

export function CaseTreatments(props: Props): ReactElement {
  const { prescriptions } = props.infection;
  const { entries, addButton, dialogs } = useTreatmentList(props, prescriptions, false);
  return (
    <>
      <CompactSection title="Treatments" empty={prescriptions.length === 0 && 'None linked'} actions={addButton}>
        {prescriptions.length > 0 && (
          <Cards {...entries} label="Linked treatments" rows={prescriptions} rowKey={(row) => row.id} />
        )}
        {prescriptions
          .filter(({ start }) => start === 'notMet')
          .map(({ id, medication, startCriteria }) => (
            <Hint key={id}>
              {medication} began without the Loeb minimum criteria: {startCriteria?.reason}.
            </Hint>
          ))}
      </CompactSection>
      {dialogs}
    </>
  );
}

export function TreatmentHistory(props: Props): ReactElement {
  const { personId, person } = props.infection;
  const paging = useShowMore();
  const history = useQuery(listTreatments, { personId, ...paging.asked });
  const { entries, dialogs } = useTreatmentList(props, history.data?.content ?? [], true);
  const build = useExport(timeOutReport, { personId }, 'pdf');
  return (
    <>
      <Group gap="xs">
        <ExportButton
          label="Antimicrobial Time Out Report"
          format="pdf"
          what="Treatments"
          build={build}
          disabled={!person || !history.data?.totalElements}
        />
        {person && <ResidentSyncButton what="medications" person={person} />}
      </Group>
      <LoadedTable
        {...entries}
        query={history}
        what="treatments"
        label="Treatment history"
        paging={paging}
        empty={<Hint>They have had no treatments.</Hint>}
      />
      {dialogs}
    </>
  );
}
