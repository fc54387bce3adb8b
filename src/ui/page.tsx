import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useId, type ReactElement, type ReactNode } from 'react';

interface Headed {
  title: string;
  /** A quiet line beside the title, such as a count. */
  note?: string;
  actions?: ReactNode;
  children: ReactNode;
}

function Heading({
  title,
  note,
  actions,
  order,
  id,
}: Omit<Headed, 'children'> & { order: 1 | 2; id?: string }): ReactElement {
  return (
    <Group justify="space-between" gap="sm">
      <Group gap="sm" align="baseline">
        <Title order={order} id={id}>
          {title}
        </Title>
        {note && <Text c="dimmed">{note}</Text>}
      </Group>
      {actions && (
        <Group gap="xs" className="no-print">
          {actions}
        </Group>
      )}
    </Group>
  );
}

export function Page({ children, ...heading }: Headed): ReactElement {
  return (
    <Stack gap="md">
      <title>{`${heading.title} · Wardlight`}</title>
      <Heading {...heading} order={1} />
      {children}
    </Stack>
  );
}

export function Section({ children, ...heading }: Headed): ReactElement {
  const id = useId();
  return (
    <Paper component="section" aria-labelledby={id} withBorder p="md">
      <Stack gap="md">
        <Heading {...heading} order={2} id={id} />
        {children}
      </Stack>
    </Paper>
  );
}
