import { Button, Progress, Text } from '@mantine/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useKnownAccounts } from '../../device/hooks/use-known-accounts';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { doorway, useSessionState } from '../../device/session';
import { deviceIdOf } from '../../device/storage/device-database';
import { Facts } from '../../ui/layout/facts';
import { Section } from '../../ui/layout/page';
import { showInstant, useWorkplace } from '../../ui/workplace';

const links = {
  connecting: 'Connecting',
  online: 'The server is answering',
  offline: 'The server cannot be reached. Work goes on, and is sent when it can be.',
  failed:
    'The server answers, but syncing fails. Check that this device has free storage and the latest version, then tell your administrator.',
  'sign-in-required': 'Please sign in again',
};

const megabytes = (bytes = 0): string =>
  `${(bytes / 1e6).toLocaleString('en', { maximumFractionDigits: bytes < 1e8 ? 1 : 0 })} MB`;

interface Storage {
  estimate?: StorageEstimate;
  persistent?: boolean;
}

async function lookAtStorage(): Promise<Storage> {
  // Safari gives no estimate before 17.
  return { estimate: await navigator.storage.estimate?.(), persistent: await navigator.storage.persisted() };
}

function useStorage(): Storage & { askToPersist: () => void } {
  const [storage, setStorage] = useState<Storage>({});
  useEffect(() => void lookAtStorage().then(setStorage, () => undefined), []);
  return { ...storage, askToPersist: () => void navigator.storage.persist().then(lookAtStorage).then(setStorage) };
}

export function DeviceSection(): ReactElement {
  const workplace = useWorkplace();
  const { feed, unread } = useSyncStatus() ?? {};
  const link = useSessionState((state) => state.link);
  const { estimate, persistent, askToPersist } = useStorage();
  const [deviceId, setDeviceId] = useState<string>();
  useEffect(() => void deviceIdOf(doorway.device).then(setDeviceId), []);
  const others = useKnownAccounts()?.filter(
    ({ username, unsent }) => username !== workplace.user.username && unsent > 0,
  );
  const percent = feed ? Math.floor((100 * feed.cursor.position) / Math.max(feed.headPosition, 1)) : 0;
  const downloaded = feed?.complete && feed.cursor.position >= feed.headPosition;
  const outcome = unread?.some(({ part }) => part === 'record')
    ? 'Some records could not be read'
    : 'Complete, as of the last contact';

  return (
    <Section title="This device">
      <Facts
        facts={[
          ['Device', deviceId?.slice(0, 8)],
          ['Connection', links[link]],
          ['Last contact', feed ? showInstant(workplace, feed.lastContact) : 'Never'],
          [
            'Download',
            downloaded ? (
              outcome
            ) : (
              <div key="progress">
                {percent}%<Progress value={percent} aria-label="Download progress" />
              </div>
            ),
          ],
          [
            'Storage used',
            estimate ? `${megabytes(estimate.usage)} of ${megabytes(estimate.quota)}` : 'This browser does not say',
          ],
          [
            'Storage kept',
            persistent ? (
              'Persistent: the browser will not clear it'
            ) : (
              <div key="not-persistent">
                <Text>
                  Not persistent: the browser may clear it when space runs low. Installing Wardlight usually prevents
                  that.
                </Text>
                <Button variant="default" mt={6} onClick={askToPersist}>
                  Ask to keep it
                </Button>
              </div>
            ),
          ],
          ["Others' work", others?.map(({ name, unsent }) => `${name}: ${unsent} unsent`).join('; ')],
        ]}
      />
    </Section>
  );
}
