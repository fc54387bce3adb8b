import type { ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { StayKind } from '../../domain/census/stay';
import { unassignBed } from '../../domain/census/stay-commands';
import { can } from '../../domain/core/rights';
import { lockOn } from '../../domain/people/locks';
import { fullName } from '../../domain/people/person';
import type { PersonRow } from '../../domain/people/person-row';
import { personRights } from '../../domain/people/rights';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { useDialog } from '../../ui/forms/drafts';
import { saveAndTell } from '../../ui/notify';
import type { RowAction } from '../../ui/tables/row-buttons';
import { useWorkplace } from '../../ui/workplace';
import { stayActionLabels, StayDialog, type StayAction } from './stay-dialog';

/** What can happen next to a resident, for a row's menu and for the Location tab. `key` names the draft. */
export function useStayActions(key: string): {
  actionsFor: (person: PersonRow) => RowAction[];
  locked: boolean;
  dialogs: ReactNode;
} {
  const { user, settings, keptFacilities } = useWorkplace();
  const dialog = useDialog<StayAction>(key);
  const [confirm, unassign] = [useConfirm(), useCommand(unassignBed)];
  const locked = !can(user, personRights.modify) || Boolean(lockOn('stays', 'Client', settings));

  function actionsFor(person: PersonRow): RowAction[] {
    const { id, bedId, onLeave, revision } = person;
    const action = (kind: StayKind, label = stayActionLabels[kind], possible = true): RowAction => ({
      label,
      disabled: locked || !possible,
      onClick: () => dialog.open({ person, kind }),
    });
    if (person.dateOfDeath) return [];
    if (person.status !== 'C') return [action('admit'), action('death')];
    const freeBed = (): void =>
      confirm.ask({
        title: 'Unassign',
        children: `Do you want to free ${person.location}? ${fullName(person)} stays on the unit, with no bed.`,
        onConfirm: () =>
          saveAndTell(
            unassign({ id, seenRevision: revision }),
            'Bed unassigned',
            'There was an error unassigning the resident.',
          ),
      });
    return [
      action('move', 'Assign', bedId === null),
      { label: 'Unassign', disabled: locked || bedId === null, onClick: freeBed },
      action('move', 'Move', bedId !== null),
      action(onLeave ? 'return' : 'leave'),
      ...(keptFacilities.length > 1 ? [action('transfer')] : []),
      action('transferOut'),
      action('discharge'),
      action('death'),
    ];
  }

  const dialogs = (
    <>
      {dialog.subject && <StayDialog {...dialog.subject} dialog={dialog} />}
      {confirm.dialog}
    </>
  );
  return { actionsFor, locked, dialogs };
}
