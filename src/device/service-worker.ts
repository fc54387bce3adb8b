import { Workbox } from 'workbox-window';
import { create } from 'zustand';

const LOOK_FOR_UPDATE_MS = 3_600_000;

interface AppUpdates {
  /** The app's own files are still being stored, so it would not yet open offline. */
  installing: boolean;
  /** Present when a new version is ready. Nothing reloads until the user calls it. */
  update?: () => void;
}

export const useAppUpdates = create<AppUpdates>(() => ({ installing: false }));

export async function registerServiceWorker(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const workbox = new Workbox('/sw.js');
  const installed = (): void => useAppUpdates.setState({ installing: false });
  useAppUpdates.setState({ installing: !navigator.serviceWorker.controller });
  workbox.addEventListener('redundant', installed);
  workbox.addEventListener('controlling', ({ isUpdate }) => {
    installed();
    // Another tab accepted the update. This one reloads when its own user says so.
    if (isUpdate) useAppUpdates.setState({ update: () => location.reload() });
  });
  workbox.addEventListener('waiting', () => {
    const update = (): void => {
      workbox.addEventListener('controlling', () => location.reload());
      workbox.messageSkipWaiting();
    };
    useAppUpdates.setState({ update });
  });

  const registration = await workbox.register({ immediate: true }).catch(() => undefined);
  if (!registration || registration.active?.state === 'activated') installed();
  setInterval(() => void registration?.update().catch(() => undefined), LOOK_FOR_UPDATE_MS);
}
