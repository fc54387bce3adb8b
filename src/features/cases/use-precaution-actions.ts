import type { ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { PrecautionRow } from '../../domain/cases/precaution';
import { deletePrecaution, updatePrecaution } from '../../domain/cases/precaution-commands';
import { useDeletion } from '../../ui/forms/confirm-dialog';
import { saveAndTell } from '../../ui/notify';

interface PrecautionActions {
  endNow: (row: PrecautionRow) => void;
  link: (row: PrecautionRow, caseId: string | null) => void;
  askToDelete: (row: PrecautionRow) => void;
  dialog: ReactNode;
}

/** What one tap does to a precaution, in a case and on a person's page. */
export function usePrecautionActions(): PrecautionActions {
  const update = useCommand(updatePrecaution);
  const deletion = useDeletion(useCommand(deletePrecaution), 'Precaution deleted');
  return {
    endNow: ({ id, endDate, displayText }) =>
      saveAndTell(update({ id, endDate: Date.now(), from: { endDate } }), `${displayText} precautions ended`),
    link: ({ id, caseId: was }, caseId) =>
      saveAndTell(update({ id, caseId, from: { caseId: was } }), caseId ? 'Precaution linked' : 'Precaution unlinked'),
    askToDelete: deletion.ask,
    dialog: deletion.dialog,
  };
}
