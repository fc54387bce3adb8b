import { Agent } from 'node:https';
import { generateVAPIDKeys, sendNotification, WebPushError, type VapidKeys } from 'web-push';
import type { z } from 'zod';
import type { startPush } from '../../domain/alerts/own-alerts';
import { isPushService } from '../../domain/alerts/push-services';
import type { Database } from '../database/database';
import { readMeta, settleMeta } from '../database/meta';
import { asNotification, type Message } from './message';
import { NotSent } from './not-sent';

export type Subscription = z.output<typeof startPush.input>;

const PATIENCE_MS = 10_000;
/** How long the service keeps an alert for a device that is switched off. */
const KEPT_SECONDS = 24 * 3600;

/** Every push leaves through it. Tests give it another way to connect. */
export const pushAgent = new Agent();

/** Made once, by whichever server is asked first. */
export async function pushKeys(database: Database): Promise<VapidKeys> {
  const stored =
    (await database.read((sql) => readMeta(sql, 'push-keys'))) ??
    (await database.write((sql) => settleMeta(sql, 'push-keys', JSON.stringify(generateVAPIDKeys()))));
  return JSON.parse(stored) as VapidKeys;
}

/** Apple refuses a sender that is neither an email address nor an HTTPS one, and refuses localhost. */
function senderOf({ appAddress }: Subscription): string {
  const { protocol, hostname, origin } = new URL(appAddress);
  return protocol === 'https:' && hostname !== 'localhost' ? origin : 'mailto:wardlight@example.org';
}

function explain(error: unknown): NotSent {
  if (!(error instanceof WebPushError)) {
    const { code = 'no answer in time' } = error as NodeJS.ErrnoException;
    return new NotSent(`The push service could not be reached (${code}). Check that the server may connect to it.`);
  }
  const { statusCode, headers } = error;
  if (statusCode === 404 || statusCode === 410)
    return new NotSent('The browser no longer takes alerts. Turn them on again on that device.', 'gone');
  const wait = /^\d{1,5}$/.exec(headers['retry-after'] ?? '')?.[0];
  return new NotSent(`The push service refused it, with status ${statusCode}.`, 'one', wait ? Number(wait) : undefined);
}

/** Throws `NotSent`. A redirect counts as a refusal. */
export async function sendPush(keys: VapidKeys, subscription: Subscription, message: Message): Promise<void> {
  if (!isPushService(subscription.endpoint)) throw new NotSent("The address is no browser's push service.", 'gone');
  const sending = sendNotification(subscription, JSON.stringify(asNotification(message)), {
    vapidDetails: { ...keys, subject: senderOf(subscription) },
    TTL: KEPT_SECONDS,
    urgency: message.isUrgent ? 'high' : 'normal',
    timeout: PATIENCE_MS,
    agent: pushAgent,
  });
  // The library never settles if an answer breaks off halfway.
  const tooLate = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, new Error('Timed out')).unref());
  await Promise.race([sending, tooLate]).catch((error: unknown) => Promise.reject(explain(error)));
}
