import { bytesToHex, hexToBytes } from '@noble/ciphers/utils.js';
import { proxy, wrap, type Remote } from 'comlink';
import { create } from 'zustand';
import type { DataService } from './data-service';
import { forgetSession, keysFor, opensData, signIn, type Doorway } from './accounts/sign-in';
import { nudgeSender } from './outbox/nudge-sender';
import { openAccount, type AccountKeys, type OpenAccount } from './storage/account-database';
import { DeviceDatabase } from './storage/device-database';
import type { Link } from './sync/pull-loop';
import { httpTransport } from './transport';

/** The unwrapped key lasts until the tab closes or the app locks, so a reload does not ask for the password. */
const UNLOCKED = 'wardlight-unlocked';

const apiBase = document.querySelector<HTMLMetaElement>('meta[name="api-base"]')?.content ?? '/api';
const doorway: Doorway = {
  device: new DeviceDatabase(),
  apiBase,
  transport: httpTransport(apiBase, 10_000),
  now: Date.now,
};

export interface Session {
  account: OpenAccount;
  data: Remote<DataService>;
  worker: Worker;
}

interface SessionState {
  /** Undefined until this tab knows whether it is unlocked. */
  session: Session | null | undefined;
  link: Link;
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

function close(notice?: string): void {
  const { session } = useSessionState.getState();
  sessionStorage.removeItem(UNLOCKED);
  useSessionState.setState({ session: null, notice });
  session?.worker.terminate();
  session?.account.database.close({ disableAutoOpen: false });
}

function begin(account: OpenAccount): void {
  sessionStorage.setItem(UNLOCKED, JSON.stringify([account.username, bytesToHex(account.dataKey)]));
  const worker = new Worker(new URL('../workers/data.ts', import.meta.url), { type: 'module' });
  const data = wrap<DataService>(worker);
  const onLink = (link: Link): void => {
    if (link === 'online' && useSessionState.getState().link !== 'online') nudgeSender();
    useSessionState.setState({ link });
    if (link === 'sign-in-required')
      void forgetSession(account).then(() => close('Please sign in again. Nothing you saved is lost.'));
  };
  void data.start(keysOf(account), proxy(onLink));
  useSessionState.setState({ session: { account, data, worker }, link: 'connecting', notice: undefined });
}

export async function resumeSession(): Promise<void> {
  const [username = '', hex = ''] = JSON.parse(sessionStorage.getItem(UNLOCKED) ?? '[]') as string[];
  const known = await doorway.device.accounts.get(username).catch(() => undefined);
  if (known && opensData(hexToBytes(hex), known)) begin(openAccount(await keysFor(doorway, username, hexToBytes(hex))));
  else close();
}

export async function signInWithPassword(username: string, password: string): Promise<void> {
  begin(await signIn(doorway, username, password));
  // Asks the browser not to evict unsent work when storage runs low.
  void navigator.storage?.persist?.();
}

export async function signOut({ account }: Session): Promise<void> {
  const refreshToken = await forgetSession(account);
  close();
  if (refreshToken) void doorway.transport({ method: 'POST', path: '/api/auth/logout', body: { refreshToken } });
}
