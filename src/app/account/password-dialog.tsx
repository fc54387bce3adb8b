import { PasswordInput, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { savePassword } from '../../device/accounts/unlock';
import { useServerAction } from '../../device/hooks/use-server';
import { doorway, useSession } from '../../device/session';
import { changePassword } from '../../domain/accounts/change-password';
import { FormDialog } from '../../ui/forms/form-dialog';

const blank = { currentPassword: '', password: '', confirmPassword: '' };

export function PasswordDialog({ shortest, onClose }: { shortest?: number; onClose: () => void }): ReactElement {
  const { account } = useSession();
  const change = useServerAction(changePassword);

  async function save(values: typeof blank): Promise<string> {
    await change(values);
    await savePassword(doorway, account, values.password);
    return 'Password changed';
  }

  return (
    // No draft: a password is never stored.
    <FormDialog title="Change password" dialog={{ close: onClose }} initialValues={blank} onSave={save}>
      {(form) => (
        <>
          <Text c="dimmed">
            This needs a connection to the server. Your other devices will ask for the new password, and keep what you
            saved on them.
          </Text>
          <PasswordInput
            label="Current password"
            autoComplete="current-password"
            data-autofocus
            {...form.getInputProps('currentPassword')}
          />
          <PasswordInput
            label="New password"
            description={shortest && `At least ${shortest} characters`}
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
          <PasswordInput label="Repeat it" autoComplete="new-password" {...form.getInputProps('confirmPassword')} />
        </>
      )}
    </FormDialog>
  );
}
