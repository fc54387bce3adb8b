import {
  IconAlertTriangle,
  IconCloudCheck,
  IconCloudDown,
  IconCloudOff,
  IconCloudUp,
  IconCloudX,
} from '@tabler/icons-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import classes from './top-bar.module.css';

const looks = {
  synced: [IconCloudCheck, 'Synced'],
  sending: [IconCloudUp, 'Sending'],
  downloading: [IconCloudDown, 'Downloading'],
  offline: [IconCloudOff, 'Offline'],
  failed: [IconCloudX, 'Cannot sync'],
  attention: [IconAlertTriangle, 'Needs attention'],
} as const;

/** Being offline is normal, so only a refusal turns it red. */
export function SyncStatus(): ReactElement | null {
  const status = useSyncStatus();
  if (!status) return null;
  const { state, pending } = status;
  const [Icon, words] = looks[state];
  return (
    <Link to="/sync" className={classes.status} data-testid="sync-status" data-state={state} data-pending={pending}>
      <Icon size={20} />
      <span>
        {words}
        {pending > 0 && state !== 'attention' && (
          <>
            <span className={classes.dot}> ·</span> <span className={classes.waiting}>{pending} waiting</span>
          </>
        )}
      </span>
    </Link>
  );
}
