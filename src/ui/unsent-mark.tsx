import { IconAlertTriangleFilled, IconCloudUpload } from '@tabler/icons-react';
import type { ReactElement } from 'react';

export function UnsentMark({ state }: { state: 'waiting' | 'refused' | undefined }): ReactElement | null {
  if (!state) return null;
  const [Icon, label, color] =
    state === 'waiting'
      ? [IconCloudUpload, 'Saved here, not sent yet', 'var(--mantine-color-dimmed)']
      : [IconAlertTriangleFilled, 'A change needs attention', 'var(--mantine-color-error)'];
  return (
    <Icon
      size={16}
      color={color}
      title={label}
      aria-label={label}
      style={{ marginInlineStart: 6, verticalAlign: -2 }}
    />
  );
}
