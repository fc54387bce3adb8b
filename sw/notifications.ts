declare const self: ServiceWorkerGlobalScope;

const INBOX = '/inbox';

function wordsIn(data: PushMessageData | null): { title?: string; body?: string; tag?: string } {
  try {
    return { ...(data?.json() as object) };
  } catch {
    return {};
  }
}

/** It shows something whatever arrived, because Safari ends a subscription whose pushes show nothing. */
export function showAlert({ data }: PushEvent): Promise<void> {
  const { title = 'Wardlight', body = 'Open the inbox to see what waits.', tag = 'inbox' } = wordsIn(data);
  // Without `renotify`, an alert that replaces an earlier one makes no sound.
  const options = { body, tag, renotify: true, icon: '/icon-192.png' };
  return self.registration.showNotification(title, options);
}

/** In a window that is already open, if there is one. The browser lists the one last used first. */
export async function openInbox(): Promise<unknown> {
  const windows = await self.clients.matchAll({ type: 'window' });
  const showing = windows.find(({ url }) => new URL(url).pathname === INBOX);
  const chosen = showing ?? windows[0];
  if (!chosen) return self.clients.openWindow(INBOX);
  // A refusal to focus must not keep the inbox from opening.
  await chosen.focus().catch(() => undefined);
  return showing ?? chosen.navigate(INBOX).catch(() => self.clients.openWindow(INBOX));
}
