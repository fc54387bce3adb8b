import { Group, Text } from '@mantine/core';
import type { ReactElement } from 'react';

export function Logo({ size }: { size: number }): ReactElement {
  return (
    <Group gap={10} wrap="nowrap">
      <img src="/icon.svg" alt="" width={size} height={size} />
      <Text span fw={700} fz={size * 0.6}>
        Wardlight
      </Text>
    </Group>
  );
}
