import { useSession, useSessionState } from '../session';
import type { FeedState } from '../storage/account-database';
import { useAppUpdates } from '../service-worker';
import { useStored } from './use-stored';

export interface SyncStatus {
  state: 'synced' | 'sending' | 'downloading' | 'offline' | 'failed' | 'attention';
  /** Entries that the server has not confirmed, refused ones included. */
  pending: number;
  refused: number;
  feed: FeedState | undefined;
}

export function useSyncStatus(): SyncStatus | undefined {
  const { account } = useSession();
  const link = useSessionState((state) => state.link);
  const installing = useAppUpdates((state) => state.installing);
  const stored = useStored(async () => {
    const outbox = account.database.watch('outbox');
    const [pending, refused, feed] = await Promise.all([
      outbox.count(),
      outbox.where('state').equals('refused').count(),
      account.database.watchState('feed'),
    ]);
    return { pending, refused, feed };
  }, [account]);
  if (!stored) return undefined;

  const { pending, refused, feed } = stored;
  const downloaded = link === 'online' && !installing && feed?.complete && feed.cursor.position >= feed.headPosition;
  if (refused > 0) return { ...stored, state: 'attention' };
  if (link === 'offline' || link === 'failed') return { ...stored, state: link };
  if (pending > 0) return { ...stored, state: 'sending' };
  return { ...stored, state: downloaded ? 'synced' : 'downloading' };
}
