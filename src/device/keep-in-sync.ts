import { opensData } from './accounts/unlock';
import { logActivity } from './activity';
import { nudgeSender } from './outbox/nudge-sender';
import { doorway, lockThisTab, useSessionState, type Session } from './session';
import type { OpenAccount } from './storage/account-database';
import { lastingQuery } from './storage/lasting-query';
import { followPresence } from './storage/presence';
import { watchQuery, type Watch } from './storage/watch-query';

export function syncNow(): void {
  nudgeSender();
  void useSessionState.getState().session?.data.pullNow();
}

const endAccess = (): void =>
  lockThisTab('An administrator has ended this access. Your unsent work is handed in for review.');

function watch({ database, username, dataKey }: OpenAccount): Watch[] {
  // Erasing waits for this event, so even a slow tab has left its screens before their data goes.
  database.on('versionchange', ({ newVersion }) => {
    if (newVersion === null && useSessionState.getState().session?.account.database === database) endAccess();
  });
  return [
    // Any change in the outbox calls for a pull: to confirm a delivery, learn a refusal's reason, or test the link.
    watchQuery(() => database.watch('outbox').where('state').equals('waiting').count()).subscribe(syncNow),
    lastingQuery(() => doorway.device.accounts.get(username)).subscribe((known) => {
      if (!known || !opensData(dataKey, known)) endAccess();
    }),
  ];
}

async function keepPushing(session: Session): Promise<void> {
  const known = await doorway.device.accounts.get(session.account.username);
  if (known?.wantsPush) await (await import('./push')).resumePush(session);
}

/** Sends and pulls at every moment when it might newly work. It runs on the sign-in screen too. */
export function keepInSync(): void {
  for (const event of ['online', 'offline', 'focus']) addEventListener(event, syncNow);
  followPresence((presence) => {
    if (presence === 'shown') syncNow();
    if (presence === 'hidden') nudgeSender();
  });

  addEventListener('beforeprint', () => {
    const { session } = useSessionState.getState();
    if (session) logActivity(session.account, 'page.print', location.pathname);
  });

  let watching: Watch[] = [];
  useSessionState.subscribe(({ session, link }, before) => {
    if (session && link === 'online' && before.link !== 'online') void keepPushing(session).catch(() => undefined);
    if (session === before.session) return;
    for (const subscription of watching) subscription.unsubscribe();
    watching = session ? watch(session.account) : [];
    // Not on a reload, where the tab was never locked.
    if (session && before.session === null) logActivity(session.account, 'account.unlock', '');
    nudgeSender();
  });
}
