import { Alert, Button } from '@mantine/core';
import type { ReactElement } from 'react';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { syncNow } from '../../device/keep-in-sync';
import { useSession } from '../../device/session';
import type { UnreadPart } from '../../device/storage/account-database';
import { downloadAgain } from '../../device/storage/unread-parts';
import { notifyNotSaved } from '../../ui/notify';

const consequences: Record<UnreadPart['part'], string> = {
  record: 'Some records from the server could not be read, so they are missing or out of date here.',
  receipt: "The server's answer about an entry could not be read. The entry stays on this page until it can be.",
  device: 'The news of another device could not be read. It may hold work that it has not sent.',
  entry: 'An entry could not be run again over the latest records. It shows as it was saved, and is still sent.',
};

export function UnreadNotice(): ReactElement | null {
  const { account } = useSession();
  const parts = [...new Set(useSyncStatus()?.unread.map(({ part }) => part))];
  if (parts.length === 0) return null;
  return (
    <Alert color="yellow" title="Part of the last sync could not be read">
      {parts.map((part) => (
        <div key={part}>{consequences[part]}</div>
      ))}
      <div>Everything else is up to date. If downloading again does not help, tell your administrator.</div>
      <Button variant="default" mt="xs" onClick={() => void downloadAgain(account).then(syncNow, notifyNotSaved)}>
        Download again
      </Button>
    </Alert>
  );
}
