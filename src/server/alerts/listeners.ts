import { defaultChoices, isOwnLead, type Choices } from '../../domain/alerts/choices';
import { alertRights } from '../../domain/alerts/rights';
import { groupBy } from '../../domain/core/group-by';
import { can } from '../../domain/core/rights';
import type { User } from '../../domain/core/user';
import { caseRights } from '../../domain/people/rights';
import type { Places } from '../../domain/places/places';
import { later } from '../../domain/time/calendar';
import { userOf } from '../accounts/accounts';
import type { Sql } from '../database/tables';
import type { MailServer } from './email';
import type { Subscription } from './push';

/** In place of a device's id. */
export const EMAIL = 'email';

export type Destination = { id: typeof EMAIL; address: string } | { id: string; subscription: Subscription };

/** Someone who may read the inbox, wants alerts, and has somewhere to get them. */
export interface Listener {
  username: string;
  /** Listeners with the same roles and facilities share this one object. */
  access: User;
  choices: Choices;
  destinations: Destination[];
  /** When they last changed what they get, or where. */
  since: string;
}

export const digestZone = ({ facilityIds }: User, places: Places): string => places.timeZone(Math.min(...facilityIds));

export const choicesIn = (stored: string | null | undefined, user: User): Choices =>
  stored ? (JSON.parse(stored) as Choices) : defaultChoices(user);

const inAnyOrder = (list: string): string => (JSON.parse(list) as unknown[]).map(String).toSorted().join();

export async function readListeners(sql: Sql, mailServer: MailServer | undefined): Promise<Listener[]> {
  const accounts = await sql
    .selectFrom('accounts')
    .leftJoin('alert_choices', 'alert_choices.username', 'accounts.username')
    .selectAll('accounts')
    .select(['choices', 'changed'])
    .where('active', '=', 1)
    .orderBy('accounts.username')
    .execute();
  const subscriptions = groupBy(
    await sql.selectFrom('push_subscriptions').selectAll().execute(),
    (row) => row.username,
  );
  const accesses = new Map<string, User>();
  const listeners: Listener[] = [];
  for (const account of accounts) {
    const { username, email } = account;
    const devices = subscriptions.get(username) ?? [];
    if (devices.length === 0 && !(mailServer && email)) continue;
    const alike = `${inAnyOrder(account.roles)} ${inAnyOrder(account.facility_ids)}`;
    const access = accesses.get(alike) ?? (await userOf(sql, account));
    accesses.set(alike, access);
    const choices = choicesIn(account.choices, access);
    const destinations: Destination[] = devices.map(({ device_id: id, subscription }) => ({
      id,
      subscription: JSON.parse(subscription) as Subscription,
    }));
    const times = devices.map(({ created }) => created);
    if (mailServer && email && choices.byEmail) {
      destinations.push({ id: EMAIL, address: email });
      times.push(mailServer.since);
    }
    if (destinations.length > 0 && choices.about !== 'nothing' && can(access, caseRights.read))
      listeners.push({ username, access, choices, destinations, since: times.reduce(later, account.changed ?? '') });
  }
  return listeners;
}

/** Of those who see an item: its facility's own leads or, if none of those listens, the system administrators. */
export function leadsAmong(listeners: readonly Listener[]): Listener[] {
  const own = listeners.filter(({ access }) => isOwnLead(access));
  return own.length > 0 ? own : listeners.filter(({ access }) => can(access, alertRights.lead));
}
