import { useState, type ReactNode } from 'react';
import { useCatchingUp } from '../../device/hooks/use-catching-up';
import { useCommand } from '../../device/hooks/use-command';
import { deleteTreatment } from '../../domain/treatments/treatment-commands';
import { treatmentNote, type TreatmentRow } from '../../domain/treatments/treatment-row';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { GeneratedNote } from '../../ui/forms/generated-note';
import type { RowAction } from '../../ui/tables/row-buttons';
import { useWorkplace } from '../../ui/workplace';
import { TimeOutDialog, type TimeOutSubject } from './time-out-dialog';

interface CourseDialogs {
  /** Opens its time-out. */
  review: (row: TreatmentRow) => void;
  menuOf: (row: TreatmentRow, disabled: boolean) => RowAction[];
  dialogs: ReactNode;
}

/** What can be done to a course besides editing it, in a case and on a person's page. `key` names the draft. */
export function useCourseDialogs(key: string, name: string, rows: readonly TreatmentRow[]): CourseDialogs {
  const [{ settings }, catchingUp] = [useWorkplace(), useCatchingUp()];
  const reviewing = useDialog<TimeOutSubject>(`time-out ${key}`);
  const deletion = useDeletion(useCommand(deleteTreatment), 'Treatment deleted');
  const [notedId, setNotedId] = useState<string>();
  const noted = rows.find(({ id }) => id === notedId);
  const review = (treatment: TreatmentRow): void => reviewing.open({ treatment, name });
  return {
    review,
    menuOf: (row, disabled) => [
      ...(row.decision ? [{ label: 'Correct the time-out', disabled, onClick: () => review(row) }] : []),
      { label: 'Generate note', onClick: () => setNotedId(row.id) },
      { label: 'Delete', disabled, onClick: () => deletion.ask(row) },
    ],
    dialogs: (
      <>
        {reviewing.subject && <TimeOutDialog {...reviewing.subject} dialog={reviewing} />}
        {noted && (
          <GeneratedNote
            catchingUp={catchingUp}
            text={treatmentNote(noted, name, settings.dateFormat)}
            onClose={() => setNotedId(undefined)}
          />
        )}
        {deletion.dialog}
      </>
    ),
  };
}
