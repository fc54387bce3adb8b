import { UnstyledButton } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ComponentProps, ReactElement } from 'react';
import { Link } from 'react-router-dom';
import classes from './top-bar.module.css';

interface Props extends Omit<ComponentProps<'button'>, 'children'> {
  icon: Icon;
  /** Shown where there is room. An `aria-label` that says more must contain it. */
  word: string;
  /** With these it is a link. */
  link?: { to: string; target?: string; rel?: string };
  /** In a narrow bar it is left to the account menu. */
  spare?: true;
}

export function ToolButton({ icon: Picture, word, link, spare, ...rest }: Props): ReactElement {
  return (
    <UnstyledButton
      aria-label={word}
      {...(link && ({ component: Link, ...link } as object))}
      {...rest}
      className={classes.tool}
      data-spare={spare}
    >
      <Picture size={22} stroke={1.8} />
      <span className={classes.word}>{word}</span>
    </UnstyledButton>
  );
}
