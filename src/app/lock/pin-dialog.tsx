import { PasswordInput, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { savePin } from '../../device/accounts/unlock';
import { doorway, useSession } from '../../device/session';
import { check } from '../../domain/core/problem';
import { FormDialog } from '../../ui/forms/form-dialog';

const isObvious = (pin: string): boolean => /^(\d)\1+$/.test(pin) || '01234567890 09876543210'.includes(pin);

export function PinDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { account } = useSession();

  async function save({ pin, again }: { pin: string; again: string }): Promise<string> {
    check({
      pin:
        pin !== '' &&
        (/^\d{6,12}$/.test(pin) ? isObvious(pin) && 'Choose a PIN that is harder to guess' : 'Use 6 to 12 digits'),
      again: again !== pin && 'PINs must match.',
    });
    await savePin(doorway, account, pin || undefined);
    return pin ? 'PIN set for this device' : 'PIN removed from this device';
  }

  const digits = { inputMode: 'numeric', autoComplete: 'off' } as const;
  return (
    // No draft: a PIN is never stored.
    <FormDialog title="Set PIN" dialog={{ close: onClose }} initialValues={{ pin: '', again: '' }} onSave={save}>
      {(form) => (
        <>
          <Text c="dimmed">
            A PIN of six or more digits unlocks your account on this device only. Leave both fields empty to remove it.
          </Text>
          <Text c="dimmed">
            It stops someone who picks up the device. Someone who copies its storage can guess six digits in minutes, so
            keep the device's own passcode on.
          </Text>
          <PasswordInput label="New PIN" data-autofocus {...digits} {...form.getInputProps('pin')} />
          <PasswordInput label="Repeat it" {...digits} {...form.getInputProps('again')} />
        </>
      )}
    </FormDialog>
  );
}
