import { Button, Group, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import type { QueryState } from '../../domain/core/query';
import type { SyncStatus, Tally } from '../../domain/integration/records-system';
import { showInstant, type Workplace } from '../../ui/workplace';

export function lastSyncOf({ data, error }: QueryState<SyncStatus>, workplace: Workplace): string {
  if (error) return 'Error fetching sync status';
  return data?.lastSync ? showInstant(workplace, data.lastSync) : data ? 'Never' : '…';
}

/** What a pull could not bring. */
export function shortfallOf(tally: Tally | null | undefined): string | undefined {
  const { notFound = 0, rejected = 0, toCheck = 0, setAside = [] } = tally ?? {};
  const parts = [
    notFound > 0 && `Residents not found: ${notFound}`,
    rejected > 0 && `Not saved: ${rejected}`,
    toCheck > 0 && `To check: ${toCheck}`,
    setAside.length > 0 && `Set aside: ${setAside.map(({ reason, count }) => `${reason} (${count})`).join('; ')}`,
  ];
  return parts.filter(Boolean).join('. ') || undefined;
}

interface Props {
  label: string;
  last: string | undefined;
  detail: string | undefined;
  title?: string;
  disabled: boolean;
  onClick: () => void;
  children?: ReactNode;
}

export function SyncLine({ label, last, detail, children, ...button }: Props): ReactElement {
  return (
    <Group gap="xs" className="no-print">
      <Button variant="default" leftSection={<IconRefresh size={18} />} {...button}>
        {label}
      </Button>
      <Text role="status" size="sm" c="dimmed">
        {[last && `Last sync: ${last}`, detail].filter(Boolean).join('. ')}
      </Text>
      {children}
    </Group>
  );
}
