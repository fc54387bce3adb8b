import { Button, Divider, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, useNavigate, useSearchParams } from 'react-router-dom';
import { useHeldSignOn } from '../../device/accounts/single-sign-on';
import { leaveProvider, signOut, useSessionState } from '../../device/session';
import { PlainFrame } from '../frame/plain-frame';
import { ConfirmSignOn } from './confirm-sign-on';

const NOT_REGISTERED = 'User not registered. Please contact your administrator.';
const FEDERATED = new Set(['oidc', 'azure_ad_saml']);

/** For someone whom the provider knows and Wardlight does not. They are still signed in there, so they can link an account or log out. */
export function InvalidPage(): ReactElement {
  const session = useSessionState((state) => state.session);
  const federated = FEDERATED.has(useSearchParams()[0].get('idp_type') ?? '');
  const { held } = useHeldSignOn();
  const navigate = useNavigate();

  const linking = !session && held?.needs ? held : undefined;

  async function logOut(): Promise<void> {
    const left = await (session ? signOut(session) : leaveProvider());
    if (!left) await navigate('/login');
  }

  return (
    <PlainFrame>
      <title>{`${linking ? 'Link your account' : 'Not registered'} · Wardlight`}</title>
      <Paper withBorder p="xl" w="100%" maw={520} mx="auto">
        <Stack ta="center" gap="lg">
          <Title order={1} size="h3">
            {linking ? 'Link your Wardlight account' : NOT_REGISTERED}
          </Title>
          {linking && (
            <>
              <ConfirmSignOn held={linking} />
              <Divider label="If you have no Wardlight account" />
              <Text>{NOT_REGISTERED}</Text>
            </>
          )}
          <Group justify="center">
            {(session || federated) && (
              <Button variant="default" onClick={() => void logOut()}>
                Logout
              </Button>
            )}
            <Button component={Link} to="/login" variant="default">
              {session ? 'Go to the first screen' : 'Go to sign-in'}
            </Button>
          </Group>
        </Stack>
      </Paper>
    </PlainFrame>
  );
}
