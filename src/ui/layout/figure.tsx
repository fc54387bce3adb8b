import { Paper, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label: string;
  value: string;
  note: string;
  color?: string;
  children?: ReactNode;
}

/** One headline number, with what it is and what it rests on. */
export function Figure({ label, value, note, color, children }: Props): ReactElement {
  return (
    <Paper withBorder p="md" component="section" aria-label={label}>
      <Text c="dimmed" size="sm">
        {label}
      </Text>
      <Text fz={{ base: 22, xs: 32 }} fw={650} lh={1.25} c={color}>
        {value}
      </Text>
      <Text c="dimmed" size="sm">
        {note}
      </Text>
      {children}
    </Paper>
  );
}
