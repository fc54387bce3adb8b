import { Alert, Button, Group, Text } from '@mantine/core';
import { IconAlertTriangle, IconLink, IconTrendingUp } from '@tabler/icons-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { useCommand } from '../../device/hooks/use-command';
import { useQuery } from '../../device/hooks/use-query';
import type { QueryState } from '../../domain/core/query';
import { can } from '../../domain/core/rights';
import { dismissSignal } from '../../domain/outbreaks/dismissal';
import { TEXT_LIMIT } from '../../domain/outbreaks/outbreak';
import { declareOutbreak, linkCase } from '../../domain/outbreaks/outbreak-commands';
import { outbreakSignals, type Signal } from '../../domain/outbreaks/signals';
import { caseRights } from '../../domain/people/rights';
import { describeRange } from '../../domain/time/date-range';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { textOptions } from '../../ui/fields/options';
import { NoteField } from '../../ui/fields/text-fields';
import { useDialog, type Dialog } from '../../ui/forms/drafts';
import { FormDialog } from '../../ui/forms/form-dialog';
import { notifyNotSaved, notifySaved } from '../../ui/notify';
import { showDate, todayAt, useWorkplace } from '../../ui/workplace';
import { useKeptFacilityIds } from '../person-controls';

const looks = {
  threshold: { color: 'red', icon: <IconAlertTriangle />, role: 'alert', lead: 'Possible outbreak: ' },
  unlinked: { color: 'yellow', icon: <IconLink />, role: 'note', lead: '' },
  baseline: { color: 'gray', icon: <IconTrendingUp />, role: 'note', lead: 'More than usual: ' },
};

const keyOf = ({ kind, caseIds }: Signal): string => kind + caseIds.join();

const USUAL_REASONS = ['The cases are not related', 'There is another cause', 'Public health advised no outbreak'];

function DismissDialog({ signal, dialog }: { signal: Signal; dialog: Dialog }): ReactElement {
  const dismiss = useCommand(dismissSignal);
  return (
    <FormDialog
      title="Dismiss this signal"
      saveLabel="Dismiss"
      initialValues={{ reason: '' }}
      dialog={dialog}
      onSave={({ reason }) => dismiss({ ...signal, reason }).then(() => 'Signal dismissed')}
    >
      {(form) => (
        <>
          <Text>{signal.title}. The reason is kept, and a new case brings the signal back.</Text>
          <ChoiceButtons
            label="Usual reasons"
            options={textOptions(USUAL_REASONS)}
            chosen={[form.values.reason]}
            onTap={(reason) => form.setFieldValue('reason', reason)}
          />
          <NoteField label="Reason" withAsterisk limit={TEXT_LIMIT} {...form.getInputProps('reason')} />
        </>
      )}
    </FormDialog>
  );
}

function showNow(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}

function Warning({
  signal,
  isNew,
  onDismiss,
}: {
  signal: Signal;
  isNew: boolean;
  onDismiss: () => void;
}): ReactElement {
  const [workplace, navigate] = [useWorkplace(), useNavigate()];
  const [declare, link] = [useCommand(declareOutbreak), useCommand(linkCase)];
  const [busy, setBusy] = useState(false);
  const { kind, facilityId, unitId, siteId, caseIds, outbreakId, firstOnset, lastOnset } = signal;
  const { lead, ...look } = looks[kind];

  async function act(): Promise<void> {
    if (outbreakId) {
      for (const caseId of caseIds) await link({ id: outbreakId, caseId });
      return notifySaved('Linked to the outbreak');
    }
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

  const onset =
    firstOnset === lastOnset
      ? showDate(workplace, firstOnset)
      : describeRange(firstOnset, lastOnset, workplace.settings.dateFormat);
  return (
    <Alert {...look} py="xs" ref={isNew && kind === 'threshold' ? showNow : undefined}>
      <Group justify="space-between" gap="xs">
        <div style={{ flex: '1 1 240px' }}>
          <Text fw={600}>
            {lead}
            {signal.title}
          </Text>
          {signal.detail}. <span style={{ display: 'inline-block' }}>Onset {onset}.</span>
        </div>
        {can(workplace.user, caseRights.modify) && (
          <Group gap="xs" className="no-print">
            <Button variant="default" onClick={onDismiss}>
              Dismiss
            </Button>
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
              {outbreakId ? 'Link to outbreak' : 'Declare outbreak'}
            </Button>
          </Group>
        )}
      </Group>
    </Alert>
  );
}

/** The signals of every facility on this device, whatever place is chosen. It follows each save, network or not. */
export function useSignals(): QueryState<Signal[]> {
  return useQuery(outbreakSignals, { facilityIds: useKeptFacilityIds() });
}

export function EarlyWarning({ only = () => true }: { only?: (signal: Signal) => boolean }): ReactElement {
  const { data, error } = useSignals();
  const dismissing = useDialog<Signal>('dismiss-signal');
  // One that is raised while the page is open may be out of sight, so the page scrolls to it.
  const [atFirst, setAtFirst] = useState(data);
  if (data && !atFirst) setAtFirst(data);
  return (
    <>
      {error !== undefined && (
        <Alert color="yellow" py="xs" role="note">
          Outbreak thresholds are not being checked. {error}
        </Alert>
      )}
      {data?.filter(only).map((signal) => (
        <Warning
          key={keyOf(signal)}
          signal={signal}
          isNew={atFirst?.map(keyOf).includes(keyOf(signal)) === false}
          onDismiss={() => dismissing.open(signal)}
        />
      ))}
      {dismissing.subject && <DismissDialog signal={dismissing.subject} dialog={dismissing} />}
    </>
  );
}
