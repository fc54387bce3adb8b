import { IconAlertTriangleFilled, IconClockQuestion, IconCloudUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useUnsent } from '../../device/hooks/use-unsent';
import type { RecordType } from '../../domain/core/record';

const marks = {
  waiting: [IconCloudUpload, 'Saved here, not sent yet', 'dimmed'],
  refused: [IconAlertTriangleFilled, 'A change needs attention', 'error'],
  clock: [IconClockQuestion, "Doubtful time: the device's clock was wrong", 'error'],
} as const;

/** Gives the small mark of a row that is unsent, was refused, or was entered by a wrong clock. */
export function useRecordMark(
  type: RecordType,
): (record: { id: string; clockSuspect?: boolean }) => ReactElement | null {
  const unsent = useUnsent(type);
  return (record) => {
    const state = unsent(record.id) ?? (record.clockSuspect ? 'clock' : undefined);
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
  };
}
