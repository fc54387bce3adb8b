import { Alert, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useSessionState } from '../../device/session';

/** For the few screens whose changes are not queued. */
export function NeedsServer(): ReactElement {
  return useSessionState((state) => state.link === 'offline') ? (
    <Alert color="yellow" py="xs">
      This screen needs the server, which cannot be reached. Nothing can be changed here until it can.
    </Alert>
  ) : (
    <Text c="dimmed" size="sm" className="no-print">
      This screen works only while online.
    </Text>
  );
}
