import { Alert, Button, Center, Group, Loader, Stack, Text } from '@mantine/core';
import { useInterval } from '@mantine/hooks';
import { useState, type ReactElement } from 'react';
import { lockThisTab, useSessionState } from '../../device/session';
import { lookAtWaits } from '../../device/storage/resting';
import { Logo } from './logo';

const SAY_SO_AFTER_LOOKS = 8;
const LOOK_EVERY_MS = 1000;

export function Opening(): ReactElement {
  return (
    <Center h="80dvh">
      <Stack align="center">
        <Logo size={40} />
        <Loader aria-hidden />
        <Text c="dimmed">Opening…</Text>
      </Stack>
    </Center>
  );
}

/** Shows over any screen while a start, a sign-in or a save waits for the database. It goes when the wait ends. */
export function StorageWait(): ReactElement | null {
  const [isWaiting, setWaiting] = useState(false);
  const [isDismissed, setDismissed] = useState(false);
  const isStarting = useSessionState((state) => state.session === undefined);
  useInterval(() => setWaiting(lookAtWaits() > SAY_SO_AFTER_LOOKS), LOOK_EVERY_MS, { autoInvoke: true });
  if (isDismissed && !isWaiting) setDismissed(false);
  if (!isWaiting || isDismissed) return null;

  function switchUser(): void {
    setDismissed(true);
    lockThisTab();
  }

  return (
    <Alert
      title="Waiting for this device's storage"
      color="yellow"
      className="storage-wait no-print"
      withCloseButton={!isStarting}
      closeButtonLabel="Close"
      onClose={() => setDismissed(true)}
    >
      <Stack gap="xs">
        <Text>
          Another Wardlight tab or window may be using it. Close that one, and this one goes on by itself. If there is
          none, quit the browser or the app and open it again. Nothing that was saved is lost.
        </Text>
        {isStarting && (
          <Group gap="xs">
            <Button onClick={() => location.reload()}>Try again</Button>
            <Button variant="default" onClick={switchUser}>
              Switch user
            </Button>
          </Group>
        )}
      </Stack>
    </Alert>
  );
}
