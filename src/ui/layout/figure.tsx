import { Paper, Text } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';
import { Hint } from './page';

interface Props {
  label: string;
  value: string;
  note: string;
  color?: string;
  /** For words that stand in for a number which would mislead. */
  quiet?: boolean;
  children?: ReactNode;
}

/** One headline number, with what it is and what it rests on. */
export function Figure({ label, value, note, color, quiet, children }: Props): ReactElement {
  return (
    <Paper withBorder p="md" component="section" aria-label={label}>
      <Hint>{label}</Hint>
      <Text
        fz={quiet ? 'md' : { base: 22, xs: 32 }}
        fw={650}
        lh={1.25}
        my={quiet ? 4 : 0}
        c={quiet ? 'dimmed' : color}
        style={{ overflowWrap: 'anywhere' }}
      >
        {value}
      </Text>
      <Hint>{note}</Hint>
      {children}
    </Paper>
  );
}
