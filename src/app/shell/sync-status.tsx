import { Button, Popover, Stack, Text } from '@mantine/core';
import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudDown,
  IconCloudOff,
  IconCloudUp,
  IconCloudX,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useOutbox } from '../../device/hooks/use-outbox';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { syncNow } from '../../device/keep-in-sync';

const looks = {
  synced: [IconCloudCheck, 'Synced'],
  sending: [IconCloudUp, 'Sending'],
  downloading: [IconCloudDown, 'Downloading'],
  offline: [IconCloudOff, 'Offline'],
  failed: [IconCloudX, 'Cannot sync'],
  attention: [IconAlertTriangle, 'Needs attention'],
} as const;

function Details(): ReactElement {
  const entries = useOutbox() ?? [];
  return (
    <Stack gap="xs">
      <Text size="sm">
        {entries.length > 0
          ? `${entries.length} saved on this device and not yet on the server.`
          : 'Everything saved here is on the server.'}
      </Text>
      {entries.map(
        ({ id, refusal }) =>
          refusal && (
            <Text key={id} size="sm" c="red">
              {refusal.title}
            </Text>
          ),
      )}
      <Button variant="default" onClick={syncNow}>
        Sync now
      </Button>
    </Stack>
  );
}

/** Being offline is normal, so only a refusal turns it red. */
export function SyncStatus(): ReactElement | null {
  const status = useSyncStatus();
  if (!status) return null;
  const { state, pending } = status;
  const [Icon, words] = looks[state];
  return (
    <Popover position="bottom-end" width={300} shadow="md">
      <Popover.Target>
        <Button
          data-testid="sync-status"
          data-state={state}
          data-pending={pending}
          variant={state === 'attention' ? 'filled' : 'subtle'}
          color={state === 'attention' ? 'red' : 'gray'}
          fz="sm"
          fw={500}
          px="xs"
          leftSection={<Icon size={20} />}
        >
          {pending > 0 && state !== 'attention' ? `${words} · ${pending} waiting` : words}
        </Button>
      </Popover.Target>
      <Popover.Dropdown>
        <Details />
      </Popover.Dropdown>
    </Popover>
  );
}
