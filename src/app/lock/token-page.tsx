import { Button, Center, Loader, Paper, Stack, Title } from '@mantine/core';
import { useEffect, useRef, type ReactElement } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { returnFromProvider, useHeldSignOn } from '../../device/accounts/single-sign-on';
import { signInFromProvider } from '../../device/begin-session';
import { doorway, lockThisTab, useSessionState } from '../../device/session';
import { messageOf, Problem } from '../../domain/core/problem';
import { PlainFrame } from '../frame/plain-frame';
import { ConfirmSignOn } from './confirm-sign-on';

/** Resolves to where the user goes next. */
async function finish(query: string): Promise<string> {
  if (useSessionState.getState().session) return '/';
  try {
    return await signInFromProvider(await returnFromProvider(doorway, query));
  } catch (error) {
    if (error instanceof Problem && error.code === 'not-registered') return '/invalid?idp_type=oidc';
    if (error instanceof Problem && error.details.signOn) return '/token';
    lockThisTab(messageOf(error));
    return '/login';
  }
}

/** Where the provider sends the browser back to. The address, with its one-time code, is then dropped from history. */
export function TokenPage(): ReactElement {
  const ready = useSessionState((state) => state.session !== undefined);
  const { held } = useHeldSignOn();
  const navigate = useNavigate();
  const begun = useRef(false);
  useEffect(() => {
    if (!ready || begun.current) return;
    begun.current = true;
    void finish(location.search).then((path) => navigate(path, { replace: true }));
  }, [ready, navigate]);

  if (held?.needs === 'password' || held?.needs === 'code')
    return (
      <PlainFrame>
        <title>Confirm that it is you · Wardlight</title>
        <Paper withBorder p="xl" w="100%" maw={480} mx="auto">
          <Stack gap="lg">
            <Title order={1} size="h3">
              Confirm that it is you
            </Title>
            <ConfirmSignOn held={held} />
            <Button component={Link} to="/login" replace variant="default">
              This is not me
            </Button>
          </Stack>
        </Paper>
      </PlainFrame>
    );
  return (
    <Center component="main" h="60dvh">
      <title>Signing in · Wardlight</title>
      <Loader role="progressbar" aria-label="Signing in" />
    </Center>
  );
}
