import { Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactElement } from 'react';
import { useServerAction, useServerQuery } from '../../device/hooks/use-server';
import { getProvider, removeProvider, returnAddresses } from '../../domain/accounts/single-sign-on';
import { useConfirm } from '../../ui/forms/confirm-dialog';
import { Facts } from '../../ui/layout/facts';
import { Page, Section } from '../../ui/layout/page';
import { Loaded } from '../../ui/layout/query-states';
import { ServiceSection } from '../../ui/layout/service-section';
import { saveAndTell } from '../../ui/notify';
import { useWorkplace } from '../../ui/workplace';
import { NeedsServer } from '../notices';
import { ProviderDialog } from './provider-dialog';

export function SingleSignOnPage(): ReactElement {
  const { settings } = useWorkplace();
  const query = useServerQuery(getProvider, {});
  const remove = useServerAction(removeProvider);
  const [[editing, dialog], confirm] = [useDisclosure(), useConfirm()];
  const addresses = returnAddresses(query.data?.provider?.appAddress ?? location.origin, settings.logoutRedirect);
  const askToTurnOff = (): void =>
    confirm.ask({
      title: 'Turn off single sign-on?',
      children:
        'The client secret is forgotten. Anyone with no password cannot sign in again until an administrator gives them one.',
      confirmLabel: 'Turn it off',
      onConfirm: () => saveAndTell(remove({}), 'Single sign-on is off'),
    });

  return (
    <Page title="Single Sign-On">
      <NeedsServer />
      <Loaded query={query} what="the provider">
        {({ provider }) => (
          <ServiceSection
            title="Provider"
            facts={
              provider && [
                ['Name', provider.label],
                ['Issuer', provider.issuer],
                ['Client ID', provider.clientId],
                ['Client secret', 'Kept on the server'],
                ['Asks who it is', provider.alwaysAsk ? 'At every sign-in' : 'Only when the provider chooses to'],
              ]
            }
            onEdit={dialog.open}
            onTurnOff={askToTurnOff}
          >
            <Text c="dimmed">
              People sign in with your organisation's OpenID Connect provider. Each needs an active account here. It is
              linked the first time, by an email address that the provider has verified, or else by its password. Users
              shows each link. Passwords keep working.
            </Text>
          </ServiceSection>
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
      {editing && <ProviderDialog provider={query.data?.provider ?? null} onClose={dialog.close} />}
      {confirm.dialog}
    </Page>
  );
}
