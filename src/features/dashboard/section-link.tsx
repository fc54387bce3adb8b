import { Anchor } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import classes from './dashboard.module.css';

/** Beside a panel's title, to the screen that has more. */
export function SectionLink({ to, label, children }: { to: string; label?: string; children: string }): ReactElement {
  return (
    <Anchor component={Link} to={to} size="sm" aria-label={label} className={classes.more}>
      {children}
      <IconChevronRight size={16} aria-hidden />
    </Anchor>
  );
}
