import { recordKey } from '../../domain/core/record';
import type { PullPage } from '../../domain/sync/sync-protocol';
import { QUIET_DEVICES, type OpenAccount, type Tables, type UnreadPart } from './account-database';

async function replaceUnread(tables: Tables, change: (before: UnreadPart[]) => UnreadPart[]): Promise<void> {
  const before = (await tables.get('unread')) ?? [];
  const after = [...new Map(change(before).map((each) => [`${each.part} ${each.key}`, each])).values()];
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  await tables.set('unread', after);
  await tables.bump([QUIET_DEVICES]);
}

/** A record stays unread until it arrives whole or the download restarts. Every page at the head repeats the rest. */
export function noteUnread(tables: Tables, page: PullPage & { unread: UnreadPart[] }): Promise<void> {
  return replaceUnread(tables, (before) => {
    const arrived = new Set(before.length > 0 ? page.changes.map(({ kind, id }) => recordKey(kind, id)) : []);
    const stands = ({ part, key = '' }: UnreadPart): boolean =>
      part === 'entry' || (part === 'record' ? !page.restart && !arrived.has(key) : !page.atHead);
    return [...before.filter(stands), ...page.unread];
  });
}

export function noteUnreplayed(tables: Tables, entryIds: readonly string[]): Promise<void> {
  return replaceUnread(tables, (before) => [
    ...before.filter(({ part }) => part !== 'entry'),
    ...entryIds.map((key) => ({ part: 'entry' as const, key })),
  ]);
}

/** The next pull starts the download again, and keeps the outbox. The cursor's commit stays, to show a restore. */
export function downloadAgain({ database }: OpenAccount): Promise<void> {
  return database.write(async (tables) => {
    const feed = await tables.get('feed');
    await tables.set('latestPull', undefined);
    await tables.set('feed', feed && { ...feed, cursor: { ...feed.cursor, scope: '' } });
  });
}
