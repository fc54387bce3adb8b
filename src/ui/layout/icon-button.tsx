import { UnstyledButton } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactElement } from 'react';
import classes from './icon-button.module.css';

interface Props extends Pick<ComponentProps<'button'>, 'ref' | 'onClick' | 'disabled'> {
  icon: Icon;
  /** In full, for a screen reader. */
  label: string;
  /** What is written under the icon, when that is not the label's first word. */
  word?: string;
}

export function IconButton({ icon: Picture, label, word = label.split(' ')[0], ...button }: Props): ReactElement {
  return (
    <UnstyledButton {...button} className={classes.button} aria-label={label}>
      <Picture size={20} aria-hidden />
      {word}
    </UnstyledButton>
  );
}
