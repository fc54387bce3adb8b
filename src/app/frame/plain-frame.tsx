import { Container, Group, Stack } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Logo } from './logo';

/** A page with no menu, which needs no account. */
export function PlainFrame({ action, children }: { action?: ReactNode; children: ReactNode }): ReactElement {
  return (
    <Container component="main" size={760} py="lg">
      <Stack gap="lg">
        <Group justify="space-between" mih={44}>
          <Logo size={32} />
          {action}
        </Group>
        {children}
      </Stack>
    </Container>
  );
}
