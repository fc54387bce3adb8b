import type { Table } from 'dexie';
import type { Activity } from '../../domain/audit-trail/activity';
import { fieldOf, type Answer } from '../network/transport';
import type { Sender } from './sender';

const EVENTS_A_REQUEST = 200;

export function postCheckIn(
  { transport, sendToken }: Pick<Sender, 'transport' | 'sendToken'>,
  body: object,
): Promise<Answer | undefined> {
  return transport({ method: 'POST', path: '/api/sync/check-in', body }, { authorization: `Bearer ${sendToken}` });
}

export function undelivered(outbox: Sender['outbox']): Promise<number> {
  return outbox.where('state').anyOf('waiting', 'refused').count();
}

/** Hands in the account's activity. Resolves to whether the server has cut it off; undefined if there was no answer. */
export async function checkIn(
  sender: Sender,
  activity: Table<Activity, string>,
  signedOut: boolean,
): Promise<boolean | undefined> {
  for (;;) {
    const events = await activity.limit(EVENTS_A_REQUEST).toArray();
    const cutOff = fieldOf(
      await postCheckIn(sender, { activity: events, pending: await undelivered(sender.outbox), signedOut }),
      'cutOff',
    );
    if (typeof cutOff !== 'boolean') return undefined;
    await activity.bulkDelete(events.map((event) => event.id));
    if (events.length < EVENTS_A_REQUEST) return cutOff;
  }
}
