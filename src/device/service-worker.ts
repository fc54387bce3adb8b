import { Workbox } from 'workbox-window';
import { create } from 'zustand';
import { HOUR_MS } from '../domain/time/instants';
import { writesEnded } from './storage/database';

const LOOK_FOR_UPDATE_MS = HOUR_MS;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

interface AppUpdates {
  /** The app's own files are still being stored, so it would not yet open offline. */
  installing: boolean;
  /** Present when a new version is ready. Nothing reloads until the user calls it. */
  update?: () => void;
}

export const useAppUpdates = create<AppUpdates>(() => ({ installing: false }));

const installed = (): void => useAppUpdates.setState({ installing: false });
const reload = (): void => void writesEnded().then(() => location.reload());

async function register(retryMs: number): Promise<void> {
  const workbox = new Workbox('/sw.js');
  const offerUpdate = (): void => {
    const update = (): void => {
      workbox.addEventListener('controlling', reload);
      workbox.messageSkipWaiting();
    };
    useAppUpdates.setState({ update });
  };
  // A first install that fails leaves no registration, so the browser itself would never try again.
  const retryIfFirst = (): void => {
    if (!navigator.serviceWorker.controller)
      setTimeout(() => void register(Math.min(retryMs * 2, LONGEST_RETRY_MS)), retryMs);
  };
  workbox.addEventListener('waiting', offerUpdate);
  workbox.addEventListener('redundant', retryIfFirst);

  try {
    const registration = await workbox.register({ immediate: true });
    if (!registration || registration.active?.state === 'activated') installed();
    // WebKit can tell of an install when it is already over. Workbox would throw, and never say how it ended.
    const onLateNews = (event: Event): void => {
      if (!registration || registration.installing) return;
      event.stopImmediatePropagation();
      if (registration.waiting && registration.active) offerUpdate();
      if (!registration.waiting && !registration.active) retryIfFirst();
    };
    registration?.addEventListener('updatefound', onLateNews, { capture: true });
  } catch {
    // The network may have failed, or the browser may allow no workers. Nothing is being stored in either case.
    installed();
    setTimeout(() => void register(LONGEST_RETRY_MS), LONGEST_RETRY_MS);
  }
}

async function lookForUpdate(): Promise<void> {
  await (await navigator.serviceWorker.getRegistration())?.update();
}

export async function registerServiceWorker(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  let controlled = Boolean(navigator.serviceWorker.controller);
  useAppUpdates.setState({ installing: !controlled });
  navigator.serviceWorker.addEventListener('controllerchange', () => {
    installed();
    // Another tab accepted the update. This one reloads when its own user says so.
    if (controlled) useAppUpdates.setState({ update: reload });
    controlled = true;
  });
  setInterval(() => void lookForUpdate().catch(() => undefined), LOOK_FOR_UPDATE_MS);
  await register(FIRST_RETRY_MS);
}
