import { Button } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { createBrowserRouter, Link, Navigate } from 'react-router-dom';
import { Problem } from '../domain/core/problem';
import { can, type Right } from '../domain/core/rights';
import { seesHandHygienePage } from '../domain/hand-hygiene/who-sees';
import { Page } from '../ui/layout/page';
import { Empty } from '../ui/layout/query-states';
import { useWorkplace } from '../ui/workplace';
import { LauncherPage } from './launcher/launcher-page';
import { InvalidPage } from './lock/invalid-page';
import { TokenPage } from './lock/token-page';
import { landingFor } from './menu';
import { Opening } from './opening';
import { screens } from './screens';
import { SignedIn } from './signed-in';
import { Unguarded } from './unguarded';

function DeadEnd({ title, children }: { title: string; children: string }): ReactElement {
  return (
    <Page title={title}>
      <Empty title={children}>
        <Button component={Link} to="/" reloadDocument mt="sm">
          Go to the first screen
        </Button>
      </Empty>
    </Page>
  );
}

function Guard({ path, right, children }: { path: string; right: Right; children: ReactNode }): ReactNode {
  const { user, settings } = useWorkplace();
  return can(user, right) && (path !== '/hh' || seesHandHygienePage(user, settings)) ? (
    children
  ) : (
    <DeadEnd title="No access">{new Problem('forbidden').message}</DeadEnd>
  );
}

function Landing(): ReactElement {
  const { user, settings } = useWorkplace();
  return <Navigate to={landingFor(user, settings)} replace />;
}

const failed = (
  <DeadEnd title="Something went wrong">This screen could not be shown. Nothing that you saved is lost.</DeadEnd>
);

export const router = createBrowserRouter([
  { path: '/token', Component: TokenPage, errorElement: failed },
  { path: '/invalid', Component: InvalidPage, errorElement: failed },
  {
    Component: Unguarded,
    errorElement: failed,
    hydrateFallbackElement: <Opening />,
    children: [
      { path: '/help', lazy: async () => ({ Component: (await import('../features/help')).HelpPage }) },
      { path: '/install', lazy: async () => ({ Component: (await import('../features/help')).InstallPage }) },
    ],
  },
  {
    Component: SignedIn,
    errorElement: failed,
    hydrateFallbackElement: <Opening />,
    children: [
      {
        errorElement: failed,
        children: [
          { index: true, Component: Landing },
          { path: '/login', Component: Landing },
          { path: '/launcher', Component: LauncherPage },
          { path: '/license', lazy: async () => ({ Component: (await import('./license-page')).LicensePage }) },
          { path: '/sync', lazy: async () => ({ Component: (await import('../features/sync')).SyncPage }) },
          ...screens.map(({ path, right, load }) => ({
            path,
            async lazy() {
              const Screen = await load();
              return {
                element: (
                  <Guard path={path} right={right}>
                    <Screen />
                  </Guard>
                ),
              };
            },
          })),
          { path: '*', element: <DeadEnd title="Not found">There is no screen at this address.</DeadEnd> },
        ],
      },
    ],
  },
]);
