import { v4 } from 'uuid';
import { MAX_OUTSTANDING, pullPageSchema, type PullPage } from '../../domain/core/sync-protocol';
import { recordTypes } from '../../domain/record-types';
import { restoreConfirmed, writeConfirmed } from '../outbox/local-writes';
import { replayOutbox } from '../outbox/replay';
import type { OpenAccount, Tables } from '../storage/account-database';
import { Unreachable, type ApiClient } from './api-client';
import { requeueAfterRestore, settleEntries } from './settle-entries';

/** A revision that changes when a download starts or completes, which decides where queries run. */
export const DOWNLOAD = 'download';

async function forgetRecords(tables: Tables): Promise<string[]> {
  for (const type of recordTypes.values()) await tables.records(type).clear();
  await tables.confirmed.clear();
  return [...recordTypes.keys(), DOWNLOAD];
}

/** Back to the confirmed copies, on with the changes, then the outbox again on top. */
async function applyPage(
  tables: Tables,
  account: OpenAccount,
  page: PullPage,
  delivered: Map<string, number>,
): Promise<void> {
  const wasComplete = !page.restart && Boolean((await tables.get('feed'))?.complete);
  const { cursor, headPosition, serverTime, atHead } = page;
  await tables.set('feed', { cursor, headPosition, complete: wasComplete || atHead, lastContact: serverTime });
  await tables.set('user', page.user);
  if (atHead && !wasComplete) await tables.bump([DOWNLOAD]);

  if (page.restart === 'restored') await requeueAfterRestore(tables, account);
  const outboxChanged = atHead && (await settleEntries(tables, account, page, delivered));
  if (!page.restart && !outboxChanged && page.changes.length === 0) return;

  const undone = page.restart ? await forgetRecords(tables) : await restoreConfirmed(tables, account.dataKey);
  await writeConfirmed(tables, account.dataKey, page.changes);
  const replayed = await replayOutbox(tables, account);
  await tables.bump([...undone, ...page.changes.map((change) => change.kind), ...replayed]);
}

/** Fetches and applies one page. It is `superseded` when a later pull, perhaps another tab's, began meanwhile. */
export async function pullOnce(
  account: OpenAccount,
  api: ApiClient,
  limit?: number,
): Promise<'head' | 'more' | 'superseded'> {
  const pullId = v4();
  const { cursor, entries } = await account.database.write(async (tables) => {
    await tables.set('latestPull', pullId);
    return {
      cursor: (await tables.get('feed'))?.cursor,
      entries: await tables.outbox.limit(MAX_OUTSTANDING).toArray(),
    };
  });
  const answer = await api.post('/api/sync/pull', { cursor, outstanding: entries.map((entry) => entry.id), limit });
  const { data: page } = pullPageSchema.safeParse(answer);
  if (!page) throw new Unreachable();

  const delivered = new Map(
    entries.filter(({ state }) => state === 'delivered').map(({ id, attempt }) => [id, attempt]),
  );
  return account.database.write(async (tables) => {
    if ((await tables.get('latestPull')) !== pullId) return 'superseded';
    await applyPage(tables, account, page, delivered);
    return page.atHead ? 'head' : 'more';
  });
}
