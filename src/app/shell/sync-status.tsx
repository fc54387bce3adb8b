import { Button } from '@mantine/core';
import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudDown,
  IconCloudOff,
  IconCloudUp,
  IconCloudX,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSyncStatus } from '../../device/hooks/use-sync-status';

const looks = {
  synced: [IconCloudCheck, 'Synced'],
  sending: [IconCloudUp, 'Sending'],
  downloading: [IconCloudDown, 'Downloading'],
  offline: [IconCloudOff, 'Offline'],
  failed: [IconCloudX, 'Cannot sync'],
  attention: [IconAlertTriangle, 'Needs attention'],
} as const;

/** Being offline is normal, so only a refusal turns it red. */
export function SyncStatus(): ReactElement | null {
  const status = useSyncStatus();
  if (!status) return null;
  const { state, pending } = status;
  const [Icon, words] = looks[state];
  const urgent = state === 'attention';
  return (
    <Button
      component={Link}
      to="/sync"
      data-testid="sync-status"
      data-state={state}
      data-pending={pending}
      variant={urgent ? 'filled' : 'subtle'}
      color={urgent ? 'red' : 'gray'}
      fz="sm"
      fw={500}
      px="xs"
      flex="none"
      leftSection={<Icon size={20} />}
    >
      {pending > 0 && !urgent ? `${words} · ${pending} waiting` : words}
    </Button>
  );
}
