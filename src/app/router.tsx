import { Button } from '@mantine/core';
import type { ComponentType, ReactElement } from 'react';
import { createBrowserRouter, Link, Navigate, type RouteObject } from 'react-router-dom';
import { Problem } from '../domain/core/problem';
import { Page } from '../ui/layout/page';
import { Empty } from '../ui/layout/query-states';
import type { Screen } from '../ui/screens/feature';
import { useWorkplace } from '../ui/workplace';
import { Opening } from './frame/opening';
import { screens } from './screens/features';
import { landingFor, mayOpen } from './screens/menu';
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

function Guard({ screen, Content }: { screen: Screen; Content: ComponentType }): ReactElement {
  const { user, settings } = useWorkplace();
  if (mayOpen(screen, user, settings)) return <Content />;
  return <DeadEnd title="No access">{new Problem('forbidden').message}</DeadEnd>;
}

function Landing(): ReactElement {
  const { user, settings } = useWorkplace();
  return <Navigate to={landingFor(user, settings)} replace />;
}

const failed = (
  <DeadEnd title="Something went wrong">This screen could not be shown. Nothing that you saved is lost.</DeadEnd>
);

function routeTo(screen: Screen): RouteObject {
  return {
    path: screen.path,
    async lazy() {
      const Content = await screen.load();
      return { element: screen.public ? <Content /> : <Guard screen={screen} Content={Content} /> };
    },
  };
}

const own: Screen[] = [
  { path: '/launcher', load: async () => (await import('./launcher/launcher-page')).LauncherPage },
  { path: '/license', load: async () => (await import('./license-page')).LicensePage },
];
const fallbacks = { errorElement: failed, hydrateFallbackElement: <Opening /> };

export const router = createBrowserRouter([
  { path: '/token', ...fallbacks, lazy: async () => ({ Component: (await import('./lock/token-page')).TokenPage }) },
  {
    path: '/invalid',
    ...fallbacks,
    lazy: async () => ({ Component: (await import('./lock/invalid-page')).InvalidPage }),
  },
  { Component: Unguarded, ...fallbacks, children: screens.filter((screen) => screen.public).map(routeTo) },
  {
    Component: SignedIn,
    ...fallbacks,
    children: [
      {
        errorElement: failed,
        children: [
          { index: true, Component: Landing },
          { path: '/login', Component: Landing },
          ...[...own, ...screens].filter((screen) => !screen.public).map(routeTo),
          { path: '*', element: <DeadEnd title="Not found">There is no screen at this address.</DeadEnd> },
        ],
      },
    ],
  },
]);
