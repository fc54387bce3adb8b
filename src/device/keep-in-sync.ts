import { liveQuery, type Subscription } from 'dexie';
import { nudgeSender } from './outbox/nudge-sender';
import { useSessionState } from './session';

export function syncNow(): void {
  nudgeSender();
  void useSessionState.getState().session?.data.pullNow();
}

/** Sends and pulls at every moment when it might newly work. It runs on the sign-in screen too. */
export function keepInSync(): void {
  for (const event of ['online', 'offline', 'focus']) addEventListener(event, syncNow);
  document.addEventListener('visibilitychange', syncNow);
  syncNow();

  // Any change in the outbox calls for a pull: to confirm a delivery, learn a refusal's reason, or test the link.
  let watching: Subscription | undefined;
  useSessionState.subscribe(({ session }, before) => {
    if (session === before.session) return;
    watching?.unsubscribe();
    if (!session) return;
    const outbox = session.account.database.watch('outbox');
    watching = liveQuery(() => outbox.where('state').equals('waiting').count()).subscribe(syncNow);
  });
}
