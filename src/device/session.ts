import { create } from 'zustand';
import { readSettings, type Settings } from '../domain/settings/settings';
import { forgetRefusedSession, forgetSession } from './accounts/forget-session';
import { renewSendToken } from './accounts/sealing-token';
import { forgetTabKey, keepTabKey, readTabKey } from './accounts/tab-key';
import { opensData, openWith, type Doorway } from './accounts/unlock';
import { DataWorker } from './data-worker';
import { isIdleFor, noteActivity } from './idle';
import { fieldOf, httpTransport } from './network/transport';
import { nudgeSender } from './outbox/nudge-sender';
import { sealEarlierEntries } from './outbox/seal-entry';
import type { AccountKeys, OpenAccount } from './storage/account-database';
import { DeviceDatabase } from './storage/device-database';
import { DexieStore } from './storage/dexie-store';
import { StoredDrafts } from './storage/stored-drafts';
import type { Link } from './sync/pull-loop';

const apiBase = document.querySelector<HTMLMetaElement>('meta[name="api-base"]')?.content ?? '/api';

export const doorway: Doorway = {
  device: new DeviceDatabase(),
  apiBase,
  transport: httpTransport(apiBase),
  now: () => Date.now(),
};

export interface Session {
  account: OpenAccount;
  drafts: StoredDrafts;
  data: DataWorker;
}

interface SessionState {
  /** Undefined until this tab knows whether it is unlocked. */
  session: Session | null | undefined;
  link: Link;
  /** Who used this tab before it locked. */
  lastUsername?: string;
  /** Why the user is being asked to sign in. */
  notice?: string;
}

export const useSessionState = create<SessionState>(() => ({ session: undefined, link: 'connecting' }));

/** For screens behind the sign-in. */
export function useSession(): Session {
  const session = useSessionState((state) => state.session);
  if (!session) throw new Error('Nobody is signed in');
  return session;
}

export function keysOf({ database: _, ...keys }: OpenAccount): AccountKeys {
  return keys;
}

export function lockThisTab(notice?: string): void {
  const { session, lastUsername } = useSessionState.getState();
  forgetTabKey();
  useSessionState.setState({ session: null, notice, lastUsername: session?.account.username ?? lastUsername });
  session?.data.stop();
  session?.account.database.close({ disableAutoOpen: false });
}

const otherTabs = new BroadcastChannel('wardlight-lock');
otherTabs.onmessage = () => lockThisTab();

/** Someone who locks the tablet is handing it over, so no tab stays open. */
export function lock(notice?: string): void {
  otherTabs.postMessage('lock');
  lockThisTab(notice);
}

export function beginWith(account: OpenAccount, drafts: StoredDrafts): void {
  keepTabKey(account);
  // Full storage must not keep anyone out. Both are tried again.
  void sealEarlierEntries(account).catch(() => undefined);
  noteActivity();
  // Asks the browser not to evict unsent work when storage runs low.
  void navigator.storage?.persist?.();
  const onLink = (link: Link): void => {
    if (link === 'online' && useSessionState.getState().link !== 'online') nudgeSender();
    if (link === 'online') void renewSendToken(doorway, account).catch(() => undefined);
    useSessionState.setState({ link });
    if (link !== 'sign-in-required') return;
    void forgetRefusedSession(doorway, account).then(() =>
      lockThisTab('Please sign in again. Nothing you saved is lost.'),
    );
  };
  const data = new DataWorker(keysOf(account), onLink);
  useSessionState.setState({ session: { account, drafts, data }, link: 'connecting', notice: undefined });
}

function settingsOf({ database, dataKey }: OpenAccount): Promise<Settings> {
  return database.read((tables) => readSettings(new DexieStore(tables, dataKey)));
}

async function stillUnlocked(): Promise<OpenAccount | undefined> {
  const kept = readTabKey();
  if (!kept) return undefined;
  const { username, dataKey } = kept;
  const known = await doorway.device.accounts.get(username);
  if (!known || !opensData(dataKey, known)) return undefined;
  useSessionState.setState({ lastUsername: username });
  const account = await openWith(doorway, username, dataKey);
  return isIdleFor((await settingsOf(account)).idleLockMinutes) ? undefined : account;
}

export async function resumeSession(): Promise<void> {
  const account = await stillUnlocked().catch(() => undefined);
  const drafts = account && (await StoredDrafts.load(account).catch(() => undefined));
  // The tab was locked while this waited, and someone else may be using it by now.
  if (useSessionState.getState().session !== undefined) return account?.database.close();
  if (account && drafts) beginWith(account, drafts);
  else lockThisTab();
}

/** False when there is nowhere to go, or when someone has signed in while the server was being asked. */
function leaveFor(url: string | null | undefined): boolean {
  if (!url || useSessionState.getState().session) return false;
  location.assign(url);
  return true;
}

export async function leaveProvider(): Promise<boolean> {
  const { providerLogoutUrl } = await import('./accounts/single-sign-on');
  return leaveFor(await providerLogoutUrl(doorway));
}

/** Resolves to whether the browser is leaving the app. With no network it stays, or it would show an error page. */
export async function signOut({ account }: Session): Promise<boolean> {
  const { logoutRedirect } = await settingsOf(account);
  const known = await doorway.device.accounts.get(account.username);
  const refreshToken = await forgetSession(doorway, account);
  lock();
  const answer =
    refreshToken && (await doorway.transport({ method: 'POST', path: '/api/auth/logout', body: { refreshToken } }));
  if (!answer || answer.status !== 200 || answer.json === undefined) return false;
  if (leaveFor(fieldOf(answer, 'providerLogoutUrl') as string | undefined)) return true;
  return (known?.singleSignOn && (await leaveProvider())) || leaveFor(logoutRedirect);
}
