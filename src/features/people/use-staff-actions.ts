import type { ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import { can } from '../../domain/core/rights';
import { lockOn } from '../../domain/people/locks';
import { facilitiesOf, fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { updatePerson } from '../../domain/people/update-person';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { saveAndTell } from '../../ui/notify';
import type { RowAction } from '../../ui/tables/row-buttons';
import { useWorkplace } from '../../ui/workplace';

export function useStaffActions(): { actionsFor: (row: PersonRow) => RowAction[]; dialog: ReactNode } {
  const { user, settings } = useWorkplace();
  const [update, confirm] = [useCommand(updatePerson), useConfirm()];
  const disabled = !can(user, personRights.modify) || Boolean(lockOn('details', 'Staff', settings));

  const setStatus = (row: PersonRow, status: 'C' | 'D'): void =>
    saveAndTell(
      update({ id: row.id, status, from: { status: row.status } }),
      `${fullName(row)} is ${status === 'C' ? 'active' : 'inactive'} from today. For another date, open their Employment tab`,
      'There was an error updating the staff.',
    );

  function inactivate(row: PersonRow): void {
    const { length } = facilitiesOf(row);
    if (length === 1) return setStatus(row, 'D');
    confirm.ask({
      title: 'Inactivate everywhere?',
      children: `${fullName(row)} works at ${length} facilities, and will be inactive at all of them.`,
      onConfirm: () => setStatus(row, 'D'),
    });
  }

  return {
    actionsFor: (row) => [
      { label: 'Activate', disabled: disabled || row.status === 'C', onClick: () => setStatus(row, 'C') },
      { label: 'Inactivate', disabled: disabled || row.status === 'D', onClick: () => inactivate(row) },
    ],
    dialog: confirm.dialog,
  };
}
