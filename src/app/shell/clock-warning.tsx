import { Alert } from '@mantine/core';
import { useEffect, useState, type ReactElement } from 'react';
import { useSyncStatus } from '../../device/hooks/use-sync-status';
import { CLOCK_TOLERANCE_MS } from '../../domain/sync/sync-protocol';

const LOOK_EVERY_MS = 30_000;

/** Online, the server's clock is the check. Offline, only a clock that has gone backwards can be seen. */
export function ClockWarning(): ReactElement | null {
  const feed = useSyncStatus()?.feed;
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), LOOK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  if (!feed) return null;

  const serverTime = Date.parse(feed.lastContact);
  const fast = feed.deviceTime - serverTime > CLOCK_TOLERANCE_MS;
  const slow = serverTime - Math.min(feed.deviceTime, now + LOOK_EVERY_MS) > CLOCK_TOLERANCE_MS;
  if (!fast && !slow) return null;
  return (
    <Alert color="red" py="xs" mb="md" className="no-print">
      The clock on this device is {slow ? 'behind' : 'ahead'}. Correct its date and time in the device's settings. What
      you save meanwhile is kept, and marked as having a doubtful time.
    </Alert>
  );
}
