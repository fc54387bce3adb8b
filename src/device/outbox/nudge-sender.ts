import { SEND, sendAll } from './send-all';

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 20_000;

interface BackgroundSync {
  sync?: { register(tag: string): Promise<void> };
}

let retry: ReturnType<typeof setTimeout> | undefined;

async function wakeSender(): Promise<void> {
  const registration: (ServiceWorkerRegistration & BackgroundSync) | undefined =
    await navigator.serviceWorker?.getRegistration();
  if (registration?.active) registration.active.postMessage({ type: SEND });
  else await sendAll();
}

/** Asks the browser to wake the service worker when the network returns, even with the app closed. iPads cannot. */
export async function requestBackgroundSend(): Promise<void> {
  const registration: (ServiceWorkerRegistration & BackgroundSync) | undefined =
    await navigator.serviceWorker?.getRegistration();
  await registration?.sync?.register(SEND).catch(() => undefined);
}

/** Has the service worker send now, or this page when there is none, and keeps asking, less and less often. */
export function nudgeSender(retryMs = FIRST_RETRY_MS): void {
  clearTimeout(retry);
  retry = setTimeout(() => nudgeSender(Math.min(retryMs * 2, LONGEST_RETRY_MS)), retryMs);
  wakeSender().catch(sendAll);
}
