import { Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { resetPassword, type AccountRow } from '../../domain/accounts/account-calls';
import { FormDialog } from '../../ui/forms/form-dialog';
import { NewPasswordFields } from './new-password-fields';

export function ResetPasswordDialog({ account, onClose }: { account: AccountRow; onClose: () => void }): ReactElement {
  const reset = useServerAction(resetPassword);
  return (
    <FormDialog
      title="Reset Password"
      dialog={{ close: onClose }}
      initialValues={{ password: '', confirmPassword: '' }}
      onSave={async (values) => `Password reset for ${(await reset({ ...values, id: account.id })).username}`}
    >
      {(form) => (
        <>
          <Text c="dimmed">
            {account.username} will have to sign in again on every device. Their unsent work is kept.
          </Text>
          <NewPasswordFields inputProps={form.getInputProps} />
        </>
      )}
    </FormDialog>
  );
}
