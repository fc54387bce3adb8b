import { Container, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import type { ReactElement } from 'react';
import { Empty } from '../../ui/layout/query-states';
import { TileLink } from '../../ui/layout/tile-link';
import { useWorkplace } from '../../ui/workplace';
import { tilesFor } from './tiles';

const isInstalled = (): boolean =>
  matchMedia('(display-mode: standalone)').matches || Reflect.get(navigator, 'standalone') === true;

function opening(to: string): { target?: string; rel?: string } {
  if (!to.startsWith('/')) return { target: '_blank', rel: 'noreferrer' };
  // Only a tab with an opener inherits this tab's storage, and so opens unlocked.
  return isInstalled() ? {} : { target: '_blank', rel: 'opener' };
}

export function LauncherPage(): ReactElement {
  const { user, settings } = useWorkplace();
  const tiles = tilesFor(user, settings);
  return (
    <Container size={860} w="100%" px={0} py="5dvh">
      <title>Launcher · Wardlight</title>
      <Stack gap="xl">
        <div>
          <Title order={1}>Welcome, {user.name}</Title>
          <Text c="dimmed">{settings.organizationName}</Text>
        </div>
        {tiles.length === 0 ? (
          <Empty title="Your account has no screens yet">Ask your administrator to give it a role.</Empty>
        ) : (
          <SimpleGrid component="nav" aria-label="Launcher" cols={{ base: 1, xs: 2 }}>
            {tiles.map((tile) => (
              <TileLink key={tile.title} {...tile} {...opening(tile.to)} />
            ))}
          </SimpleGrid>
        )}
        {settings.supportContact && <Text c="dimmed">Need support? {settings.supportContact}</Text>}
      </Stack>
    </Container>
  );
}
