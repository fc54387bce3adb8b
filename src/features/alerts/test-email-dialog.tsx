import { TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { testMailServer } from '../../domain/alerts/alert-setup';
import { FormDialog } from '../../ui/forms/form-dialog';

/** Longer than the server waits for a mail server that does not answer. */
const PATIENCE_MS = 60_000;

export function TestEmailDialog({ onClose }: { onClose: () => void }): ReactElement {
  const send = useServerAction(testMailServer, PATIENCE_MS);
  return (
    <FormDialog
      title="Send a test email"
      dialog={{ close: onClose }}
      initialValues={{ recipient: '' }}
      saveLabel="Send"
      failureTitle="Not sent"
      onSave={(values) => send(values).then(() => `The mail server took the test for ${values.recipient}`)}
    >
      {(form) => (
        <TextInput
          label="Send it to"
          type="email"
          autoComplete="email"
          data-autofocus
          {...form.getInputProps('recipient')}
        />
      )}
    </FormDialog>
  );
}
