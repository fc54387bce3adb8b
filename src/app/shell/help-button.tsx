import { ActionIcon } from '@mantine/core';
import { IconHelp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSessionState } from '../../device/session';

const look = { variant: 'subtle', color: 'gray', size: 44, 'aria-label': 'Help' } as const;

/** The organisation's own page needs a network, so the built-in help stands in for it offline. */
export function HelpButton({ infoLink }: { infoLink: string | null | undefined }): ReactElement {
  const offline = useSessionState((state) => state.link === 'offline');
  return infoLink && !offline ? (
    <ActionIcon {...look} onClick={() => open(infoLink, '_blank', 'popup,noreferrer,width=850,height=600')}>
      <IconHelp size={22} />
    </ActionIcon>
  ) : (
    <ActionIcon {...look} component={Link} to="/help">
      <IconHelp size={22} />
    </ActionIcon>
  );
}
