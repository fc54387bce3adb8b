import { Button, Container, Group, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { useSessionState } from '../device/session';
import { Logo } from './logo';
import { SignedIn } from './signed-in';

/** A page with no menu, which needs no account. */
export function PlainFrame({ action, children }: { action?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Container component="main" size={760} py="lg">
      <Stack gap="lg">
        <Group justify="space-between" mih={44}>
          <Logo size={32} />
          {action}
        </Group>
        {children}
      </Stack>
    </Container>
  );
}

/** For a page that anyone may read. Whoever is signed in keeps their menu, and their idle lock. */
export function Unguarded(): ReactElement {
  if (useSessionState((state) => state.session !== null)) return <SignedIn />;
  return (
    <PlainFrame
      action={
        <Button component={Link} to="/login" variant="default">
          Go to sign-in
        </Button>
      }
    >
      <Outlet />
    </PlainFrame>
  );
}
