import { Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { useCommand } from '../../device/hooks/use-command';
import type { CaseRow } from '../../domain/cases/case-row';
import { reopenCase } from '../../domain/cases/reopen-case';
import { updateCase } from '../../domain/cases/update-case';
import { can } from '../../domain/core/rights';
import { ownAndFollowed } from '../../domain/people/about-person';
import { fullName } from '../../domain/people/person';
import { caseRights } from '../../domain/people/rights';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { labelOptions } from '../../ui/fields/options';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import type { Workplace } from '../../ui/workplace';
import { OpenPrecautions } from '../person-controls';
import { ResolveCaseDialog } from './resolve-case-dialog';
import { useLatestCase } from './use-latest-case';
import { OutlastingNote, useOutlasting } from './use-outlasting';

type Action = 'resolve' | 'reopen' | 'delete' | 'restore';
type Asked = { infection: CaseRow; dialog: Dialog };

export const secondCaseAnyway = { label: 'Keep both cases open', changes: { allowDuplicate: true } };

/** A case that only the server holds cannot be changed from this device. */
export function mayChange({ user, keptFacilities }: Workplace, infection: CaseRow): boolean {
  return can(user, caseRights.modify) && keptFacilities.some(({ id }) => ownAndFollowed(infection).includes(id));
}

const nameOf = ({ infectionSite, person }: CaseRow): string =>
  `${infectionSite} case${person ? ` of ${fullName(person)}` : ''}`;

function DeleteDialog({ infection: opened, dialog }: Asked): ReactElement | null {
  const infection = useLatestCase(opened);
  const update = useCommand(updateCase);
  const open = infection.precautions.filter(({ state }) => state !== 'ended');
  const outlasting = useOutlasting(infection);
  if (!outlasting) return null;
  return (
    <FormDialog
      title="Delete"
      saveLabel="Confirm"
      initialValues={{ endPrecautionIds: outlasting.endingIds, neverIsolated: false }}
      dialog={dialog}
      onSave={async (values) => {
        await update({ ...values, id: infection.id, active: false, seenRevision: infection.revision });
        return 'Case deleted';
      }}
    >
      {(form) => (
        <>
          <Text>
            Delete the {nameOf(infection)}? It will count in no rate. To restore it, turn on Show deleted cases under
            More Filters.
          </Text>
          {infection.precautions.length > 0 && (
            <ChoiceButtons
              label="Were they really on its precautions?"
              options={labelOptions({ yes: 'Yes: keep those isolation days', no: 'No: count no days' })}
              chosen={[form.values.neverIsolated ? 'no' : 'yes']}
              onTap={(answer) => form.setFieldValue('neverIsolated', answer === 'no')}
            />
          )}
          {!form.values.neverIsolated && (
            <OpenPrecautions precautions={open} {...form.getInputProps('endPrecautionIds')} />
          )}
          <OutlastingNote infection={infection} kept={outlasting.kept}>
            {form.values.neverIsolated
              ? 'Answering No calls those off too. To keep them, unlink them first.'
              : 'What is not ticked goes on, with no case.'}
          </OutlastingNote>
        </>
      )}
    </FormDialog>
  );
}

function OpenAgainDialog({ infection, dialog }: Asked): ReactElement {
  const [reopen, update] = [useCommand(reopenCase), useCommand(updateCase)];
  const { id, active } = infection;
  const { revision } = useLatestCase(infection);
  return (
    <FormDialog<{ allowDuplicate?: boolean }>
      title={active ? 'Unresolve Infection Case' : 'Restore Infection Case'}
      saveLabel="Confirm"
      dialog={dialog}
      remedies={{ 'duplicate-case': [secondCaseAnyway] }}
      onSave={async (values) => {
        await (active ? reopen({ ...values, id, seenRevision: revision }) : update({ ...values, id, active: true }));
        return active ? 'Case reopened' : 'Case restored';
      }}
    >
      {active && <Text fw={600}>{nameOf(infection)}</Text>}
      <Text>
        {active
          ? 'Are you sure you want to reopen this Infection Case?'
          : `Restore the ${nameOf(infection)}? Precautions that ended stay ended.`}
      </Text>
    </FormDialog>
  );
}

/** Resolving, reopening, deleting and restoring, for a list and for the case dialog. `key` names the draft. */
export function useCaseActions(key: string): {
  ask: (action: Action, infection: CaseRow) => void;
  dialogs: ReactNode;
} {
  const dialog = useDialog<{ action: Action; infection: CaseRow }>(`case-action ${key}`);
  const ask = (action: Action, infection: CaseRow): void => dialog.open({ action, infection });
  const Asking =
    dialog.subject &&
    { resolve: ResolveCaseDialog, reopen: OpenAgainDialog, restore: OpenAgainDialog, delete: DeleteDialog }[
      dialog.subject.action
    ];

  return {
    ask,
    dialogs: Asking && dialog.subject && <Asking infection={dialog.subject.infection} dialog={dialog} />,
  };
}
