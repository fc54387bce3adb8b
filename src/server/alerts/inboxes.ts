import { createHash } from 'node:crypto';
import type { Reader } from '../../domain/core/store';
import type { User } from '../../domain/core/user';
import { runQuery } from '../../domain/run';
import { listInbox, type InboxItem } from '../../domain/views/inbox';
import { unfiledMessages } from '../database/feed-messages';
import { SqlStore } from '../database/sql-store';
import type { Sql } from '../database/tables';

/** All that alerts know of an item. It has another id once it is corrected, or moves to another facility. */
export type Item = Pick<InboxItem, 'facilityId' | 'urgent' | 'since'> & { id: string };

/** Each read reaches the database once, however many inboxes need it. */
function readingOnce(store: Reader, kinds: Set<string>): Reader {
  const answers = new Map<string, Promise<unknown>>();
  function once<Answer>(kind: string, asked: unknown[], read: () => Promise<Answer>): Promise<Answer> {
    const key = JSON.stringify([kind, asked]);
    kinds.add(kind);
    if (!answers.has(key)) answers.set(key, read());
    return answers.get(key) as Promise<Answer>;
  }
  return {
    catalogue: store.catalogue,
    get: (type, id) => once(type.kind, [id], () => store.get(type, id)),
    find: (type, index, match) => once(type.kind, [index, match], () => store.find(type, index, match)),
    all: (type) => once(type.kind, [], () => store.all(type)),
  };
}

/** The inbox of each, and the kinds of record that those follow from. */
export async function readInboxes(
  sql: Sql,
  users: ReadonlySet<User>,
  now: string,
): Promise<{ inboxes: Map<User, Item[]>; kinds: string[] }> {
  const kinds = new Set<string>();
  const store = readingOnce(new SqlStore(sql), kinds);
  const inboxes = new Map<User, Item[]>();
  for (const user of users) {
    const context = { store, user, now, timeZone: 'UTC', unfiledMessages: () => unfiledMessages(sql, user) };
    const rows = await runQuery(listInbox, {}, context);
    const items = rows.map(({ kind, key, facilityId, urgent, since }) => {
      const id = createHash('sha256').update(`${kind} ${key} ${facilityId}`).digest('base64url').slice(0, 22);
      return { id, facilityId, urgent, since };
    });
    inboxes.set(user, items);
  }
  return { inboxes, kinds: [...kinds] };
}
