import { Paper, Text } from '@mantine/core';
import type { ReactElement } from 'react';
import license from '../../LICENSE?raw';
import { Page } from '../ui/layout/page';

export function LicensePage(): ReactElement {
  return (
    <Page title="License">
      <Paper withBorder p="md">
        {license.split('\n\n').map((paragraph) => (
          <Text key={paragraph} mb="sm">
            {paragraph}
          </Text>
        ))}
      </Paper>
    </Page>
  );
}
