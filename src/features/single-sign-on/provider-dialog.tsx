import { Checkbox, NativeSelect, PasswordInput, TextInput } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerAction } from '../../device/hooks/use-server';
import { HINT_PARAMETERS, saveProvider, type ProviderFields } from '../../domain/accounts/single-sign-on';
import { FormDialog } from '../../ui/forms/form-dialog';

interface Props {
  provider: ProviderFields | null;
  onClose: () => void;
}

const verbatim = { autoCapitalize: 'none', autoComplete: 'off', spellCheck: false } as const;

export function ProviderDialog({ provider, onClose }: Props): ReactElement {
  const save = useServerAction(saveProvider);
  const blank: ProviderFields = {
    label: '',
    issuer: '',
    clientId: '',
    appAddress: location.origin,
    alwaysAsk: true,
    hintParameter: 'kc_idp_hint',
  };
  return (
    // No draft: the secret is never stored on a device.
    <FormDialog
      title="Single sign-on provider"
      dialog={{ close: onClose }}
      initialValues={{ ...(provider ?? blank), clientSecret: '' }}
      onSave={(values) => save(values).then(() => 'Single sign-on is on')}
    >
      {(form) => (
        <>
          <TextInput
            label="Name"
            description="The sign-in screen shows “Continue with” and this name"
            data-autofocus
            {...form.getInputProps('label')}
          />
          <TextInput
            label="Issuer"
            inputMode="url"
            placeholder="https://login.example.org"
            {...verbatim}
            {...form.getInputProps('issuer')}
          />
          <TextInput label="Client ID" {...verbatim} {...form.getInputProps('clientId')} />
          <PasswordInput
            label="Client secret"
            description={provider && 'Leave it blank to keep the stored one, unless the issuer or client ID changes'}
            autoComplete="new-password"
            {...form.getInputProps('clientSecret')}
          />
          <TextInput
            label="Wardlight's address"
            description="The one that every device uses"
            inputMode="url"
            {...verbatim}
            {...form.getInputProps('appAddress')}
          />
          <NativeSelect
            label="Hint parameter"
            description="Used only by links with ?idp_hint=, to choose among the providers behind a broker"
            data={[...HINT_PARAMETERS]}
            {...form.getInputProps('hintParameter')}
          />
          <Checkbox
            label="Have the provider ask who it is at every sign-in"
            description="Keep this on if tablets are shared. Otherwise the next person can get in as the last one. Google cannot ask, so Wardlight asks for its own password."
            {...form.getInputProps('alwaysAsk', { type: 'checkbox' })}
          />
        </>
      )}
    </FormDialog>
  );
}
