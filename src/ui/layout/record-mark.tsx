import { IconAlertTriangleFilled, IconClockQuestion, IconCloudUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';

const marks = {
  waiting: [IconCloudUpload, 'Saved here, not sent yet', 'dimmed'],
  refused: [IconAlertTriangleFilled, 'A change needs attention', 'error'],
  clock: [IconClockQuestion, "Doubtful time: the device's clock was wrong", 'error'],
} as const;

interface Props {
  record: { clockSuspect?: boolean };
  unsent: 'waiting' | 'refused' | undefined;
}

/** A small mark on a row that is unsent, was refused, or was entered by a wrong clock. */
export function RecordMark({ record, unsent }: Props): ReactElement | null {
  const state = unsent ?? (record.clockSuspect ? 'clock' : undefined);
  if (!state) return null;
  const [Icon, label, color] = marks[state];
  return (
    <Icon
      size={16}
      color={`var(--mantine-color-${color})`}
      title={label}
      aria-label={label}
      style={{ marginInlineStart: 6, verticalAlign: -2 }}
    />
  );
}
