import { groupBy } from '../../domain/core/group-by';
import { found } from '../../domain/core/store';
import type { Database } from '../database/database';
import type { Sql } from '../database/tables';
import { noteProgress, type Claim } from '../jobs/job-store';
import { noteAttempt, noteFailure, noteSent, type Delivery } from './deliveries';
import { sendEmail, type MailServer } from './email';
import { compose, REASONS, type Message, type Names } from './message';
import { NotSent } from './not-sent';
import { pushKeys, sendPush, type Subscription } from './push';

const PUSHES_AT_ONCE = 25;

interface Sending {
  database: Database;
  claim: Claim;
  now: () => string;
  names: Names;
  mailServer: MailServer | undefined;
}

/** For every account that shares the browser. */
export async function dropSubscription(sql: Sql, subscription: Subscription): Promise<void> {
  await sql.deleteFrom('push_subscriptions').where('subscription', '=', JSON.stringify(subscription)).execute();
}

function messageFor(deliveries: readonly Delivery[], names: Names): Message {
  const reasons = new Set(deliveries.flatMap(({ owed }) => Object.values(owed)));
  const about = deliveries.flatMap(({ inbox, owed }) => inbox.filter(({ id }) => owed[id]));
  const waiting = new Map(deliveries.flatMap(({ inbox }) => inbox.map((item) => [item.id, item])));
  return compose(found(REASONS.find((reason) => reasons.has(reason))), about, [...waiting.values()], names);
}

/** Sends one message for them all, and keeps how it went. */
async function attempt(
  { database, claim, now, names }: Sending,
  deliveries: readonly Delivery[],
  send: (message: Message) => Promise<void>,
): Promise<NotSent | undefined> {
  const begun = await database.write(async (sql) => {
    await noteProgress(sql, claim, 0);
    const standing = [];
    for (const delivery of deliveries) if (await noteAttempt(sql, delivery.row, now())) standing.push(delivery);
    return standing;
  });
  if (begun.length === 0) return undefined;
  const failure = await send(messageFor(begun, names)).then(
    () => undefined,
    (error: unknown) => (error instanceof NotSent ? error : Promise.reject(error)),
  );
  await database.write(async (sql) => {
    for (const { row } of begun) await (failure ? noteFailure(sql, row, failure, now()) : noteSent(sql, row, now()));
  });
  return failure;
}

/** The accounts of a shared tablet have one subscription, which gets one alert. */
async function sendPushes(sending: Sending, deliveries: readonly Delivery[]): Promise<void> {
  const { database } = sending;
  const pushes = deliveries.flatMap((delivery) =>
    'subscription' in delivery.destination ? { ...delivery, subscription: delivery.destination.subscription } : [],
  );
  if (pushes.length === 0) return;
  const keys = await pushKeys(database);
  const browsers = groupBy(pushes, ({ subscription }) => JSON.stringify(subscription)).values();
  async function work(): Promise<void> {
    for (const sharing of browsers) {
      const { subscription } = found(sharing[0]);
      const failure = await attempt(sending, sharing, (message) => sendPush(keys, subscription, message));
      if (failure?.reach === 'gone') await database.write((sql) => dropSubscription(sql, subscription));
    }
  }
  await Promise.all(Array.from({ length: PUSHES_AT_ONCE }, work));
}

/** One at a time. A server that is down, or refuses the password, is asked once in a pass. */
async function sendEmails(sending: Sending, deliveries: readonly Delivery[]): Promise<void> {
  let failure: NotSent | undefined;
  for (const delivery of deliveries) {
    if (!('address' in delivery.destination)) continue;
    const { address } = delivery.destination;
    const known = failure?.reach === 'everyone' ? failure : undefined;
    failure = await attempt(sending, [delivery], (message) =>
      known ? Promise.reject(known) : sendEmail(found(sending.mailServer), address, message),
    );
  }
}

export async function sendDeliveries(sending: Sending, deliveries: readonly Delivery[]): Promise<void> {
  await Promise.all([sendPushes(sending, deliveries), sendEmails(sending, deliveries)]);
}
