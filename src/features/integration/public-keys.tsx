import { Button, Group, Stack, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import { useServerQuery } from '../../device/hooks/use-server';
import { makeKeys, PUBLIC_KEYS_PATH } from '../../domain/integration/records-system';
import { download } from '../../ui/files/download';
import { Facts } from '../../ui/layout/facts';
import { Loaded } from '../../ui/layout/query-states';

export function PublicKeys(): ReactElement {
  return (
    <Loaded query={useServerQuery(makeKeys, {})} what="the public keys">
      {(keySet) => (
        <Stack gap="xs">
          <Text size="sm">
            First register Wardlight with the records system: give it this address or, if it cannot reach this server,
            the file. It gives you a client ID. The private keys stay on this server.
          </Text>
          <Facts size="sm" facts={[['Public keys (JWKS)', new URL(PUBLIC_KEYS_PATH, location.href).href]]} />
          <Group>
            <Button
              variant="default"
              onClick={() => download(new Blob([JSON.stringify(keySet)], { type: 'application/json' }), 'jwks.json')}
            >
              Download public keys
            </Button>
          </Group>
        </Stack>
      )}
    </Loaded>
  );
}
