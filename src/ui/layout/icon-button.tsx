import { ActionIcon } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement } from 'react';

interface Props {
  icon: Icon;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}

export function IconButton({ icon: Picture, label, ...button }: Props): ReactElement {
  return (
    <ActionIcon
      variant="subtle"
      size={44}
      bg={button.disabled ? 'transparent' : undefined}
      aria-label={label}
      title={label}
      {...button}
    >
      <Picture size={20} />
    </ActionIcon>
  );
}
