import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** Why a search shows someone whose name does not match. It takes a line of its own among a `PersonCell`'s badges. */
export function FoundBy({ person: { foundBy } }: { person: { foundBy?: string[] | undefined } }): ReactNode {
  return (
    foundBy && (
      <Text size="xs" w="100%" style={{ whiteSpace: 'normal' }}>
        Found by flag: <b>{foundBy.join(', ')}</b>
      </Text>
    )
  );
}
