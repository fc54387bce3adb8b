import { Checkbox, Text } from '@mantine/core';
import { useId, type ReactElement } from 'react';
import type { CaseRow } from '../../domain/cases/case-row';
import { useCommand } from '../../device/hooks/use-command';
import { notificationLabels, NOTIFICATIONS, type Notification } from '../../domain/case-record/case';
import { updateCase } from '../../domain/cases/update-case';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { CompactSection } from '../../ui/layout/compact-section';
import { Hint } from '../../ui/layout/page';
import { saveAndTell } from '../../ui/notify';
import { showInstant, useWorkplace } from '../../ui/workplace';
import classes from './notifications.module.css';

interface TickProps {
  label: string;
  /** Who recorded it, and when. */
  recorded: string | undefined;
  disabled: boolean;
  onTap: () => void;
}

function Tick({ label, recorded, disabled, onTap }: TickProps): ReactElement {
  const id = useId();
  return (
    <Checkbox.Card
      className={classes.tick}
      aria-label={label}
      aria-describedby={id}
      checked={recorded !== undefined}
      disabled={disabled}
      onClick={onTap}
    >
      <Checkbox.Indicator size="md" />
      <span>
        <Text span display="block" fw={500}>
          {label}
        </Text>
        <Text span display="block" id={id} size="sm" c={recorded ? undefined : 'dimmed'}>
          {recorded ?? 'Not recorded'}
        </Text>
      </span>
    </Checkbox.Card>
  );
}

/** One tap records a notification. Taking one back asks first, because who and when go with it. */
export function NotificationsSection({ infection, readOnly }: { infection: CaseRow; readOnly: boolean }): ReactElement {
  const workplace = useWorkplace();
  const [update, confirm] = [useCommand(updateCase), useConfirm()];
  const { id, facilityId, notifications, personType } = infection;
  const { contact1, contact2, contact3 } = workplace.settings;
  const contacts = [contact1, contact2, contact3].filter(Boolean);

  function recorded(name: Notification): string | undefined {
    const tick = notifications.find((each) => each.name === name);
    return tick && `${showInstant(workplace, tick.at, facilityId)} by ${tick.by}`;
  }

  function set(name: Notification, ticked: boolean): void {
    const saving = update({ id, [name]: ticked, from: { [name]: !ticked } });
    saveAndTell(saving, `${ticked ? 'Recorded' : 'Removed'}: ${notificationLabels[name]}`);
  }

  function tap(name: Notification): void {
    if (!recorded(name)) return set(name, true);
    confirm.ask({
      title: 'Remove this notification?',
      children: `${notificationLabels[name]} was recorded on ${recorded(name)}.`,
      confirmLabel: 'Remove',
      onConfirm: () => set(name, false),
    });
  }

  const namesBoth = recorded('physicianNotified') !== undefined;
  const shown = NOTIFICATIONS.filter(
    (name) => (name !== 'physicianNotified' || namesBoth) && (name !== 'staffCaseNotified' || personType === 'Staff'),
  );
  return (
    <CompactSection title="Notifications">
      <div className={classes.ticks}>
        {shown.map((name) => (
          <Tick
            key={name}
            label={notificationLabels[name]}
            recorded={recorded(name)}
            disabled={readOnly}
            onTap={() => tap(name)}
          />
        ))}
      </div>
      {namesBoth && <Hint>“{notificationLabels.physicianNotified}” does not say which of the two was told.</Hint>}
      {personType === 'Staff' && <Hint>MoL is the Ministry of Labour.</Hint>}
      {contacts.length > 0 && <Hint>Whom to call: {contacts.join('; ')}</Hint>}
      {confirm.dialog}
    </CompactSection>
  );
}
