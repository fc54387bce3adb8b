import { Badge } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { can } from '../../domain/core/rights';
import { mayBePrimary, type Lab } from '../../domain/labs/lab';
import { deleteLab } from '../../domain/labs/lab-commands';
import { labResultList } from '../../domain/labs/lists';
import { labRights } from '../../domain/labs/rights';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { useWorkplace } from '../../ui/workplace';
import { useList } from '../lists';
import { LabDialog, type LabSubject } from './lab-dialog';

export function ResultTag({ lab }: { lab: Lab }): ReactElement {
  const results = useList(labResultList);
  const color = mayBePrimary(lab, results) ? 'orange' : results.is(lab.result, 'pending') ? 'yellow' : 'gray';
  return <Badge color={color}>{lab.result}</Badge>;
}

/** Opening and deleting lab results, for the page and for a case. `key` names the draft. */
export function useLabActions(key: string): {
  mayEdit: boolean;
  open: (subject: LabSubject) => void;
  remove: (lab: Lab) => void;
  dialogs: ReactNode;
} {
  const editing = useDialog<LabSubject>(`lab ${key}`);
  const deletion = useDeletion(useCommand(deleteLab), 'Lab result deleted');
  return {
    mayEdit: can(useWorkplace().user, labRights.modify),
    open: editing.open,
    remove: deletion.ask,
    dialogs: (
      <>
        {editing.subject && <LabDialog {...editing.subject} dialog={editing} />}
        {deletion.dialog}
      </>
    ),
  };
}
