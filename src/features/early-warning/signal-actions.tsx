import { Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCommand } from '../../device/hooks/use-command';
import { createCaseFromEntries } from '../../domain/cases/case-from-entries';
import { Problem } from '../../domain/core/problem';
import { dismissSignal } from '../../domain/outbreaks/dismissal';
import { TEXT_LIMIT } from '../../domain/outbreaks/outbreak';
import { declareOutbreak, linkCase } from '../../domain/outbreaks/outbreak-commands';
import type { Signal } from '../../domain/outbreaks/signals';
import type { Dialog } from '../../ui/forms/drafts';
import { ReasonDialog } from '../../ui/forms/reason-dialog';
import { notifyNotSaved, notifySaved, whyNotSaved } from '../../ui/notify';
import { todayAt, useWorkplace } from '../../ui/workplace';

const USUAL_REASONS = ['The cases are not related', 'There is another cause', 'Public health advised no outbreak'];

export function DismissDialog({ signal, dialog }: { signal: Signal; dialog: Dialog }): ReactElement {
  const dismiss = useCommand(dismissSignal);
  return (
    <ReasonDialog
      title="Dismiss this signal"
      saveLabel="Dismiss"
      usual={USUAL_REASONS}
      limit={TEXT_LIMIT}
      dialog={dialog}
      onSave={(reason) => dismiss({ ...signal, reason }).then(() => 'Signal dismissed')}
    >
      {signal.title}. The reason is kept, and a new case or a newly ill resident brings the signal back.
    </ReasonDialog>
  );
}

export function WithoutCase({ signal: { withoutCase } }: { signal: Signal }): ReactElement | null {
  if (withoutCase.length === 0) return null;
  return <Text size="sm">No case yet: {withoutCase.map(({ name }) => name).join(', ')}</Text>;
}

export function SignalButtons({ signal, onDismiss }: { signal: Signal; onDismiss: () => void }): ReactElement {
  const [workplace, navigate] = [useWorkplace(), useNavigate()];
  const [declare, link, openCase] = [
    useCommand(declareOutbreak),
    useCommand(linkCase),
    useCommand(createCaseFromEntries),
  ];
  const [busy, setBusy] = useState(false);
  const { kind, facilityId, unitId, siteId, caseIds, withoutCase, outbreakId } = signal;

  /** One resident whose case cannot be opened holds up nobody else's. */
  async function linkAll(id: string): Promise<void> {
    for (const caseId of caseIds) await link({ id, caseId });
    const refusals: string[] = [];
    for (const { personId, name } of withoutCase)
      await openCase({ personId, infectionSite: siteId, outbreakId: id }).catch((error: unknown) =>
        refusals.push(`${name}: ${whyNotSaved(error)}`),
      );
    if (refusals.length > 0) throw new Problem('invalid', { detail: refusals.join(' ') });
    notifySaved(
      withoutCase.length > 0 ? 'Opened and linked. Start precautions on each case' : 'Linked to the outbreak',
    );
  }

  async function act(): Promise<void> {
    if (outbreakId) return linkAll(outbreakId);
    const declaredDate = todayAt(workplace, facilityId);
    const { id } = await declare({
      facilityId,
      scope: 'Unit',
      unitIds: [unitId],
      typeValue: siteId,
      declaredDate,
      caseIds,
    });
    notifySaved('Outbreak declared as suspected. Call public health');
    return navigate(`/om/${id}`);
  }

  const linking = withoutCase.length > 0 ? 'Open and link cases' : 'Link to outbreak';
  return (
    <>
      <Button
        variant={kind === 'baseline' ? 'default' : 'filled'}
        loading={busy}
        onClick={() => {
          setBusy(true);
          act().catch((error: unknown) => {
            notifyNotSaved(error);
            setBusy(false);
          });
        }}
      >
        {outbreakId ? linking : 'Declare outbreak'}
      </Button>
      <Button variant="default" onClick={onDismiss}>
        Dismiss
      </Button>
    </>
  );
}
