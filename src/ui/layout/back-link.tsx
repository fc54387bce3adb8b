import { Anchor } from '@mantine/core';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';

export function BackLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <Anchor component={Link} to={to} size="sm" mr="auto" mih={24} className="no-print">
      ← {children}
    </Anchor>
  );
}
