import { Button, Text } from '@mantine/core';
import { useState, type ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { getProvider, removeProvider, returnAddresses } from '../../domain/accounts/single-sign-on';
import { ConfirmDialog } from '../../ui/forms/confirm-dialog';
import { Facts } from '../../ui/layout/facts';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { ProviderDialog } from './provider-dialog';

export function SingleSignOnPage(): ReactElement {
  const { settings } = useWorkplace();
  const query = useServerQuery(getProvider, {});
  const remove = useServerAction(removeProvider);
  const [dialog, setDialog] = useState<'edit' | 'remove'>();
  const close = (): void => setDialog(undefined);
  const addresses = returnAddresses(query.data?.provider?.appAddress ?? location.origin, settings.logoutRedirect);

  return (
    <Page title="Single Sign-On">
      <NeedsServer />
      <Loaded query={query} what="the provider">
        {({ provider }) => (
          <Section
            title="Provider"
            note={provider ? 'On' : 'Off'}
            actions={
              <>
                {provider && (
                  <Button variant="default" onClick={() => setDialog('remove')}>
                    Turn off
                  </Button>
                )}
                <Button onClick={() => setDialog('edit')}>{provider ? 'Edit' : 'Set up'}</Button>
              </>
            }
          >
            {provider && (
              <Facts
                facts={[
                  ['Name', provider.label],
                  ['Issuer', provider.issuer],
                  ['Client ID', provider.clientId],
                  ['Client secret', 'Kept on the server'],
                  ['Asks who it is', provider.alwaysAsk ? 'At every sign-in' : 'Only when the provider chooses to'],
                ]}
              />
            )}
            <Text c="dimmed">
              People sign in with your organisation's OpenID Connect provider. Each needs an active account here. It is
              linked the first time, by an email address that the provider has verified, or else by its password. Users
              shows each link. Passwords keep working.
            </Text>
          </Section>
        )}
      </Loaded>
      <Section title="Register these with the provider">
        <Facts
          facts={[
            ['Redirect URI', addresses.signIn],
            ['After logout', addresses.logOut],
            ['Client type', 'Web application with a secret, using the authorization code flow'],
            ['Scopes', 'openid, email; for Microsoft Entra ID, also profile'],
          ]}
        />
      </Section>
      {dialog === 'edit' && <ProviderDialog provider={query.data?.provider ?? null} onClose={close} />}
      {dialog === 'remove' && (
        <ConfirmDialog
          title="Turn off single sign-on?"
          confirmLabel="Turn it off"
          onConfirm={() => saveAndTell(remove({}), 'Single sign-on is off')}
          onClose={close}
        >
          The client secret is forgotten. Anyone with no password cannot sign in again until an administrator gives them
          one.
        </ConfirmDialog>
      )}
    </Page>
  );
}
