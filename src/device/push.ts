import { getOwnAlerts, startPush, stopPush } from '../domain/alerts/own-alerts';
import type { Call } from '../domain/core/call';
import { invalid } from '../domain/core/problem';
import { callServer } from './network/call-server';
import { doorway, type Session } from './session';

const PATIENCE_MS = 20_000;

const BLOCKED = "This browser blocks Wardlight's notifications. Allow them in its settings for this site.";
const NO_SERVICE = "This browser could not reach its maker's push service. Check that it can reach the internet.";

const call = ({ data }: Session, { route }: Call, input = {}): Promise<unknown> =>
  callServer((request) => data.send(request), route, input);

/** Undefined when it can. */
export function whyNoPush(): string | undefined {
  if (!isSecureContext) return 'Push needs an address that begins with https://.';
  if (!('PushManager' in window && 'Notification' in window))
    return 'This browser has no push. On an iPad or iPhone, add Wardlight to the Home Screen, and open it from there.';
  return Notification.permission === 'denied' ? BLOCKED : undefined;
}

const bytesOf = (base64Url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64Url.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));

/** A browser has one subscription, which its accounts share. One for another key is from before a restore. */
async function subscriptionFor(pushKey: string): Promise<PushSubscription> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const [applicationServerKey, existing] = [bytesOf(pushKey), await pushManager.getSubscription()];
  const keyInUse = existing?.options.applicationServerKey;
  if (keyInUse && new Uint8Array(keyInUse).join() === applicationServerKey.join()) return existing;
  await existing?.unsubscribe();
  return pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
}

async function register(session: Session, pushKey: string): Promise<void> {
  // On a network that blocks the service, a browser may never answer.
  const tooLate = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  const subscription = await Promise.race([subscriptionFor(pushKey), tooLate]).catch(() => {
    throw invalid({ byPush: NO_SERVICE });
  });
  const { endpoint, keys } = subscription.toJSON();
  await call(session, startPush, { endpoint, keys, appAddress: location.origin });
}

/** Call it straight from a tap: Safari and Firefox ask for permission only then. */
export async function turnPushOn(session: Session, pushKey: string): Promise<void> {
  const permission = await Notification.requestPermission();
  if (permission !== 'granted')
    throw invalid({ byPush: permission === 'denied' ? BLOCKED : 'Choose Allow when the browser asks.' });
  await register(session, pushKey);
  await doorway.device.accounts.update(session.account.username, { wantsPush: true });
}

/** The browser keeps its subscription, which other accounts may be using. */
export async function turnPushOff(session: Session): Promise<void> {
  await call(session, stopPush);
  await doorway.device.accounts.update(session.account.username, { wantsPush: false });
}

const resumed = new WeakSet<Session>();

/** A log-out ends push on the server, and a browser may replace its subscription. Once in a session is enough. */
export async function resumePush(session: Session): Promise<void> {
  if (resumed.has(session) || whyNoPush() || Notification.permission !== 'granted') return;
  await register(session, getOwnAlerts.output.parse(await call(session, getOwnAlerts)).pushKey);
  resumed.add(session);
}
