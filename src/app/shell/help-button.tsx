import { IconHelp } from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { useSessionState } from '../../device/session';
import { ToolButton } from './tool-button';

/** The organisation's own page needs a network, so the built-in help stands in for it offline. */
export function HelpButton({ infoLink }: { infoLink: string | null | undefined }): ReactElement {
  const offline = useSessionState((state) => state.link === 'offline');
  return infoLink && !offline ? (
    <ToolButton
      icon={IconHelp}
      word="Help"
      onClick={() => open(infoLink, '_blank', 'popup,noreferrer,width=850,height=600')}
    />
  ) : (
    <ToolButton icon={IconHelp} word="Help" link={{ to: '/help' }} />
  );
}
