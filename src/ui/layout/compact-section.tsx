import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useId, type ReactElement, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Said beside the title when there is nothing to list. */
  empty?: string | false;
  actions?: ReactNode;
  children?: ReactNode;
}

/** One of many on a page. With nothing in it, it is a line and its buttons. */
export function CompactSection({ title, empty, actions, children }: Props): ReactElement {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder px="md" py={8}>
      <Group justify="space-between" gap={4} mih={44}>
        <Group gap={12} style={{ rowGap: 0 }} align="baseline">
          <Title order={2} size="h3" id={id}>
            {title}
          </Title>
          {empty && (
            <Text c="dimmed" size="sm">
              {empty}
            </Text>
          )}
        </Group>
        <Group gap="xs" maw="100%">
          {actions}
        </Group>
      </Group>
      <Stack gap="xs" py={8} className="hidden-if-empty">
        {children}
      </Stack>
    </Paper>
  );
}
