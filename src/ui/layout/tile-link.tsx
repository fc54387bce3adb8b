import { Paper, Text, ThemeIcon, Title } from '@mantine/core';
import type { Icon } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import classes from './tile-link.module.css';

export interface Tile {
  title: string;
  description: string;
  icon: Icon;
  /** A path in this app, or another site's address. */
  to: string;
}

export function TileLink({
  title,
  description,
  icon: Icon,
  ...link
}: Tile & { target?: string; rel?: string }): ReactElement {
  return (
    <Paper component={Link} {...link} withBorder p="lg" className={classes.tile}>
      <ThemeIcon variant="light" size={56}>
        <Icon size={32} stroke={1.6} />
      </ThemeIcon>
      <div>
        <Title order={2}>{title}</Title>
        <Text c="dimmed">{description}</Text>
      </div>
    </Paper>
  );
}
