import { Paper } from '@mantine/core';
import { IconChevronRight } from '@tabler/icons-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import classes from './link-line.module.css';

interface Props {
  to: string;
  icon: ReactElement;
  urgent?: boolean;
  children: ReactNode;
}

/** A few words across the page about what another screen holds, which lead to it. */
export function LinkLine({ to, icon, urgent, children }: Props): ReactElement {
  return (
    <Paper component={Link} to={to} withBorder className={classes.line} data-urgent={urgent || undefined}>
      {icon}
      <div>{children}</div>
      <IconChevronRight color="var(--mantine-color-dimmed)" className="no-print" aria-hidden />
    </Paper>
  );
}
