import { Box, Text } from '@mantine/core';
import { Fragment, type ReactElement, type ReactNode } from 'react';

/** Labels beside their values. A fact with no value is left out. */
export function Facts({ facts, size }: { facts: [label: string, value: ReactNode][]; size?: 'sm' }): ReactElement {
  return (
    <Box component="dl" m={0} fz={size} display="grid" style={{ gridTemplateColumns: 'auto 1fr', gap: '6px 16px' }}>
      {facts.map(
        ([label, value], at) =>
          (Boolean(value) || value === 0) && (
            <Fragment key={at}>
              <Text component="dt" c="dimmed" size={size}>
                {label}
              </Text>
              <Box component="dd" m={0} miw={0} style={{ overflowWrap: 'anywhere' }}>
                {value}
              </Box>
            </Fragment>
          ),
      )}
    </Box>
  );
}

/** A quiet second line in a table cell. */
export function Detail({ children }: { children: ReactNode }): ReactElement {
  return (
    <Text c="dimmed" size="xs">
      {children}
    </Text>
  );
}
