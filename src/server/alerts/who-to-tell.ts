import type { User } from '../../domain/core/user';
import type { Places } from '../../domain/places/places';
import { addDays, dateIn, earlier } from '../../domain/time/calendar';
import { addMs, HOUR_MS } from '../../domain/time/instants';
import { instantAt } from '../../domain/time/wall-time';
import type { Tables } from '../database/tables';
import type { Item } from './inboxes';
import type { LastPass } from './last-pass';
import { digestZone, leadsAmong, type Listener } from './listeners';
import type { Reason } from './message';

export type Noticed = Tables['alert_items'];

/** Why someone is to be told of each item, by its id. */
export type Owed = Record<string, Reason>;

export interface Scene {
  now: string;
  last: LastPass | undefined;
  listeners: Listener[];
  inboxes: Map<User, Item[]>;
  noticed: Map<string, Noticed>;
  places: Places;
  escalationMinutes: number;
}

export interface Telling {
  owed: Map<Listener, Owed>;
  /** Every item that waits, as it is now to be remembered. */
  noticed: Noticed[];
  /** When a digest or an escalation is next due. Within the hour at the latest, since an item can come with the date. */
  due: string;
}

export const inboxOf = ({ inboxes }: Scene, { access }: Listener): Item[] => inboxes.get(access) ?? [];

/** The last at or before now, and the next. */
function digestTimes({ access, choices }: Listener, { now, places }: Scene): [last: string, next: string] {
  const zone = digestZone(access, places);
  const time = `${String(choices.digestHour).padStart(2, '0')}:00`;
  const on = (days: number): string => instantAt(addDays(dateIn(now, zone), days), time, zone);
  const today = on(0);
  return today <= now ? [today, on(1)] : [on(-1), today];
}

function audiences(scene: Scene): Map<string, { item: Item; seenBy: Listener[] }> {
  const items = new Map<string, { item: Item; seenBy: Listener[] }>();
  for (const listener of scene.listeners)
    for (const item of inboxOf(scene, listener)) {
      const entry = items.get(item.id) ?? { item, seenBy: [] };
      entry.seenBy.push(listener);
      items.set(item.id, entry);
    }
  return items;
}

const wants = ({ choices }: Listener, { urgent }: Item): boolean => urgent || choices.about === 'everything';

export function whoToTell(scene: Scene): Telling {
  const { now, last, listeners, escalationMinutes } = scene;
  const telling: Telling = {
    owed: new Map(listeners.map((each) => [each, {}])),
    noticed: [],
    due: addMs(now, HOUR_MS),
  };
  const owe = (listener: Listener, { id }: Item, reason: Reason): void =>
    void Object.assign(telling.owed.get(listener) ?? {}, { [id]: reason });
  const wereListening = new Set(last?.usernames);
  // What waited before someone began to listen is no news to them.
  const isNewTo = ({ username, since }: Listener, item: Item): boolean =>
    wereListening.has(username) || item.since > since;

  for (const listener of listeners.filter(({ choices }) => choices.timing === 'daily')) {
    const [latest, next] = digestTimes(listener, scene);
    telling.due = earlier(telling.due, next);
    if (last && latest > last.at && latest > listener.since)
      for (const item of inboxOf(scene, listener)) if (wants(listener, item)) owe(listener, item, 'digest');
  }

  for (const { item, seenBy } of audiences(scene).values()) {
    const known = scene.noticed.get(item.id);
    const isNews = !known || (item.urgent && !known.urgent);
    const { noticed, escalated } = isNews ? { noticed: now, escalated: 0 } : known;
    if (isNews)
      for (const listener of seenBy)
        if (listener.choices.timing === 'atOnce' && wants(listener, item) && isNewTo(listener, item))
          owe(listener, item, 'new');

    const overdue = item.urgent && !escalated ? addMs(noticed, escalationMinutes * 60_000) : undefined;
    if (overdue && overdue > now) telling.due = earlier(telling.due, overdue);
    const leads = overdue && overdue <= now ? leadsAmong(seenBy) : [];
    for (const lead of leads) owe(lead, item, 'unread');
    telling.noticed.push({
      id: item.id,
      urgent: Number(item.urgent),
      noticed,
      last_seen: dateIn(now, 'UTC'),
      escalated: leads.length > 0 ? 1 : escalated,
    });
  }
  return telling;
}
