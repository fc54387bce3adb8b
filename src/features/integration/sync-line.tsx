import { Button, Group, Text } from '@mantine/core';
import { IconRefresh } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import type { QueryState } from '../../domain/core/query';
import type { SyncStatus, Tally } from '../../domain/integration/records-system';
import { showInstant, type Workplace } from '../../ui/workplace';

export function lastSyncOf({ data, error }: QueryState<SyncStatus>, workplace: Workplace): string {
  if (error) return 'Error fetching sync status';
  return data?.lastSync ? showInstant(workplace, data.lastSync) : data ? 'Never' : '…';
}

/** What a pull could not bring. */
export function shortfallOf(tally: Tally | null | undefined): string | undefined {
  const { notFound = 0, rejected = 0, reasons = [] } = tally ?? {};
  const parts = [
    notFound > 0 && `Residents not found: ${notFound}`,
    rejected > 0 && `Not saved: ${rejected} (${reasons.join('; ')})`,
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
}

export function SyncLine({ label, last, detail, ...button }: Props): ReactElement {
  return (
    <Group gap="xs" className="no-print">
      <Button variant="default" leftSection={<IconRefresh size={18} />} {...button}>
        {label}
      </Button>
      <Text role="status" size="sm" c="dimmed">
        {[last && `Last sync: ${last}`, detail].filter(Boolean).join('. ')}
      </Text>
    </Group>
  );
}
