import { PasswordInput, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { saveMailServer, type MailServerFields } from '../../domain/alerts/alert-setup';
import { ChoiceButtons } from '../../ui/fields/choice-buttons';
import { NumberField } from '../../ui/fields/number-field';
import { labelOptions } from '../../ui/fields/options';
import { FormDialog } from '../../ui/forms/form-dialog';

type Security = MailServerFields['security'];

export const securityLabels: Record<Security, string> = { starttls: 'STARTTLS', tls: 'TLS', none: 'Not encrypted' };
const usualPorts: Record<Security, number> = { starttls: 587, tls: 465, none: 25 };

const verbatim = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;

interface Props {
  mailServer: MailServerFields | null;
  onClose: () => void;
}

export function MailServerDialog({ mailServer, onClose }: Props): ReactElement {
  const save = useServerAction(saveMailServer);
  const blank: MailServerFields = {
    host: '',
    security: 'starttls',
    port: usualPorts.starttls,
    username: '',
    sender: '',
    appAddress: location.origin,
  };
  return (
    // No draft: the password is never stored on a device.
    <FormDialog
      title="Mail server"
      dialog={{ close: onClose }}
      initialValues={{ ...(mailServer ?? blank), password: '' }}
      onSave={(values) => save(values).then(() => 'Email is on. Send a test to check it')}
    >
      {(form) => (
        <>
          <TextInput
            label="Host"
            placeholder="smtp.example.org"
            inputMode="url"
            data-autofocus
            {...verbatim}
            {...form.getInputProps('host')}
          />
          <ChoiceButtons
            label="Security"
            options={labelOptions(securityLabels)}
            chosen={[form.values.security]}
            error={form.errors.security}
            onTap={(security) =>
              form.setValues(({ port, security: was = security }) => ({
                security,
                port: port === usualPorts[was] ? usualPorts[security] : port,
              }))
            }
          />
          <NumberField label="Port" inputMode="numeric" {...form.getInputProps('port')} />
          <TextInput
            label="Username"
            description="Leave it blank if the server asks for none"
            {...verbatim}
            {...form.getInputProps('username')}
          />
          <PasswordInput
            label="Password"
            description={
              mailServer?.username && 'Leave it blank to keep the stored one, unless you change a field above'
            }
            autoComplete="new-password"
            {...form.getInputProps('password')}
          />
          <TextInput
            label="Sender's address"
            placeholder="wardlight@example.org"
            inputMode="email"
            {...verbatim}
            {...form.getInputProps('sender')}
          />
          <TextInput
            label="Wardlight's address"
            description="The one that every device uses. The link in each email leads there"
            inputMode="url"
            {...verbatim}
            {...form.getInputProps('appAddress')}
          />
        </>
      )}
    </FormDialog>
  );
}
