import { Alert, Box, Button, Center, Loader, Stack, Text } from '@mantine/core';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Problem } from '../../domain/core/problem';
import type { QueryState } from '../../domain/core/query';

const OFFLINE = new Problem('offline').message;

interface Props<Data> {
  query: QueryState<Data>;
  /** What is being loaded, in the plural. */
  what: string;
  failureTitle?: string;
  children: (data: Data) => ReactNode;
}

/** A failed load says so and offers Retry. It never looks like an empty list. */
export function Loaded<Data>({ query, what, failureTitle, children }: Props<Data>): ReactElement {
  if (query.error === OFFLINE)
    return <Empty title="Not available offline">This appears when the server can be reached.</Empty>;
  if (query.error !== undefined) {
    return (
      <Alert color="red" icon={<IconAlertTriangle />} title={failureTitle ?? `There was an error loading ${what}.`}>
        <Stack align="flex-start" gap="xs">
          {query.error}
          <Button variant="default" onClick={query.retry}>
            Retry
          </Button>
        </Stack>
      </Alert>
    );
  }
  if (query.data === undefined) {
    return (
      <Center h={160}>
        <Loader aria-label={`Loading ${what}`} role="progressbar" />
      </Center>
    );
  }
  return (
    <Box className="refreshable" aria-busy={query.loading}>
      {children(query.data)}
    </Box>
  );
}

export function Empty({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Stack align="center" gap={4} py="xl" ta="center">
      <Text fw={600}>{title}</Text>
      <Text c="dimmed" component="div">
        {children}
      </Text>
    </Stack>
  );
}
