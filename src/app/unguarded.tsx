import { Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { useSessionState } from '../device/session';
import { PlainFrame } from './frame/plain-frame';
import { SignedIn } from './signed-in';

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
