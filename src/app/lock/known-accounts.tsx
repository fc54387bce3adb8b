import { Badge, Button, Stack, Text } from '@mantine/core';
import { IconUserCircle } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { AccountOnDevice } from '../../device/hooks/use-known-accounts';

interface Props {
  accounts: AccountOnDevice[];
  chosen: string;
  onChoose: (username: string) => void;
}

export function KnownAccounts({ accounts, chosen, onChoose }: Props): ReactElement | null {
  if (accounts.length === 0) return null;
  return (
    <Stack gap={6} component="section" aria-label="On this device">
      <Text c="dimmed" size="sm">
        On this device
      </Text>
      {accounts.map(({ username, name, unsent, refused }) => (
        <Button
          key={username}
          h={56}
          variant={username === chosen ? 'light' : 'default'}
          aria-pressed={username === chosen}
          styles={{ label: { flex: 1 } }}
          leftSection={<IconUserCircle />}
          rightSection={
            unsent > 0 && (
              <Badge color={refused > 0 ? 'red' : 'gray'}>
                {refused > 0 ? `${refused} not accepted` : `${unsent} waiting to send`}
              </Badge>
            )
          }
          onClick={() => onChoose(username)}
        >
          {name}
        </Button>
      ))}
    </Stack>
  );
}
