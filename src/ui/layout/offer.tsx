import { Alert, Button, Group } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  label?: string;
  onTake?: () => void;
  urgent?: boolean;
  children: ReactNode;
}

/** Says what a list leaves out, or what to know before going on, with one tap to act on it. */
export function Offer({ label, onTake, urgent, children }: Props): ReactElement {
  return (
    <Alert color={urgent ? 'red' : 'yellow'} py="xs" role="note">
      <Group justify="space-between" gap="xs">
        <div style={{ flex: '1 1 220px' }}>{children}</div>
        {onTake && (
          <Button variant="default" className="no-print" onClick={onTake}>
            {label}
          </Button>
        )}
      </Group>
    </Alert>
  );
}
