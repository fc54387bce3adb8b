import { Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Hint } from './page';

interface Props {
  entry: { title: string; about?: string | null };
  savedBy: string;
  compact?: boolean;
  children: ReactNode;
}

/** Saved work that waits for somebody's decision. */
export function EntryCard({ entry: { title, about }, savedBy, compact, children }: Props): ReactElement {
  return (
    <Paper component="article" aria-label={title} withBorder p={compact ? 'sm' : 'md'}>
      <Stack gap={compact ? 'xs' : 'sm'}>
        <div>
          <Title order={3} size="h5">
            {title}
          </Title>
          {about && <Text size="sm">{about}</Text>}
          <Hint>{savedBy}</Hint>
        </div>
        {children}
      </Stack>
    </Paper>
  );
}
