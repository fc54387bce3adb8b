import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { caseRecord } from '../../domain/case-record/case';
import type { CaseRow } from '../../domain/cases/case-row';
import { fullName } from '../../domain/people/person';
import type { LocationChoice } from '../../ui/filters/location-choice';
import { useDialog } from '../../ui/forms/drafts';
import { NewButton, RowButton, type RowMenuProps } from '../../ui/tables/row-buttons';
import type { TableProps } from '../../ui/tables/table';
import { useWorkplace } from '../../ui/workplace';
import { useRecordMark } from '../notices';
import { CaseCard } from './case-card';
import { caseColumns } from './case-columns';
import { CaseDialog } from './case-dialog';
import { NewCaseDialog, type OutbreakOfCase } from './new-case-dialog';
import { SeveralCasesDialog } from './several-cases-dialog';
import { mayChange, useCaseActions } from './use-case-actions';

const RESOLVE = ['Resolve', 'resolve'] as const;
const UNRESOLVE = ['Unresolve', 'reopen'] as const;
const RESTORE = ['Restore', 'restore'] as const;

interface CaseList {
  open: (caseId: string) => void;
  /** Those that open new cases. */
  buttons: ReactNode;
  table: Pick<TableProps<CaseRow>, 'label' | 'columns' | 'card' | 'actions' | 'menu' | 'onOpen'> & { what: string };
  dialogs: ReactNode;
}

/** What a list of cases can do, on the surveillance page or within an outbreak. New cases start at `location`. */
export function useCaseList(location: LocationChoice, readOnly: boolean, outbreak?: OutbreakOfCase): CaseList {
  const key = (name: string): string => (outbreak ? `${name} ${outbreak.id}` : name);
  const [creating, several] = [useDialog(key('new-case')), useDialog(key('several-cases'))];
  const [editing, actions] = [useDialog<string>(key('case')), useCaseActions(outbreak?.id ?? 'list')];
  const onOpen = (row: CaseRow): void => editing.open(row.id);
  const workplace = useWorkplace();
  const columns = caseColumns(workplace, onOpen, useRecordMark(caseRecord));

  function rowButton(row: CaseRow): ReactElement {
    const [label, action] = !row.active ? RESTORE : row.resolved ? UNRESOLVE : RESOLVE;
    return (
      <RowButton disabled={!mayChange(workplace, row)} onClick={() => actions.ask(action, row)}>
        {label}
      </RowButton>
    );
  }

  function menu(row: CaseRow): RowMenuProps {
    const remove = { label: 'Delete', disabled: !mayChange(workplace, row), onClick: () => actions.ask('delete', row) };
    return {
      label: `Actions for the ${row.infectionSite} case${row.person ? ` of ${fullName(row.person)}` : ''}`,
      actions: [{ label: 'Open', onClick: () => onOpen(row) }, ...(row.active ? [remove] : [])],
    };
  }

  const start = { location, outbreak };
  return {
    open: editing.open,
    buttons: (
      <>
        <Button variant="default" disabled={readOnly} onClick={() => several.open(true)}>
          Several Cases
        </Button>
        <NewButton disabled={readOnly} onClick={() => creating.open(true)}>
          New Case
        </NewButton>
      </>
    ),
    table: {
      label: 'Cases',
      what: 'infection cases',
      columns,
      card: (row) => <CaseCard row={row} />,
      actions: rowButton,
      menu,
      onOpen,
    },
    dialogs: (
      <>
        {creating.subject && <NewCaseDialog {...start} dialog={creating} onOpen={editing.open} />}
        {several.subject && <SeveralCasesDialog {...start} dialog={several} />}
        {editing.subject && <CaseDialog key={editing.subject} caseId={editing.subject} dialog={editing} />}
        {actions.dialogs}
      </>
    ),
  };
}
